<?xml version='1.0' encoding='UTF-8'?>
<behaviorsets>
  <behaviorset name="performative-lift">
    <signals>
      <signal id="1" modality="gesture" name="iconic=lift">
        <alternative name="beat=beat" probability="0.25"/>
      </signal>
      <signal id="2" modality="head" name="slow_nod"/>
    </signals>
    <constraints>
      <core>
        <item id="1"/>
      </core>
      <rules>
        <implication>
          <ifpresent id="2"/>
          <thennotpresent id="1"/>
        </implication>
      </rules>
    </constraints>
  </behaviorset>
</behaviorsets>
