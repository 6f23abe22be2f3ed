<?xml version='1.0' encoding='UTF-8'?>
<gestuary>
  <gesture category="iconic" id="lift">
    <phase>
      <hand side="RIGHT" openness="0.31186">
        <uniformPosition>
          <horizontalLocation value="0.3" fixed="false"/>
          <verticalLocation value="0.1" fixed="false"/>
          <frontalLocation value="0.5" fixed="false"/>
        </uniformPosition>
        <handShape value="flat"/>
        <wristOrientation x="-0.5" y="-0.5" z="0.5" w="0.5" global="true"/>
        <trajectory type="Wave">
          <parameters axis="X" amplitude="0.05" frequency="2" shift="0" spatialVariation="="/>
        </trajectory>
      </hand>
    </phase>
    <phase>
      <hand side="RIGHT" openness="0.31186">
        <uniformPosition>
          <horizontalLocation value="0.3" fixed="false"/>
          <verticalLocation value="0.4" fixed="false"/>
          <frontalLocation value="0.5" fixed="false"/>
        </uniformPosition>
        <handShape value="flat"/>
        <wristOrientation x="-0.5" y="-0.5" z="0.5" w="0.5" global="true"/>
      </hand>
    </phase>
  </gesture>
</gestuary>
