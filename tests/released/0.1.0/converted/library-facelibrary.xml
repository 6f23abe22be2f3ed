<?xml version='1.0' encoding='UTF-8'?>
<facelibrary>
  <expression class="gaze" instance="skyward">
    <action name="AU63" intensity="1"/>
  </expression>
  <expression class="faceexp" instance="wry">
    <action name="AU12" intensity="0.7" side="LEFT"/>
    <action name="AU12" intensity="0.1" side="RIGHT"/>
  </expression>
</facelibrary>
