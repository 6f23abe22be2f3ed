<?xml version='1.0' encoding='UTF-8'?>
<HandShapes>
  <HandShape id="claw">
    <r_thumb1 x="55" y="0" z="0"/>
    <r_thumb2 x="20" y="0" z="0"/>
    <r_thumb3 x="15" y="0" z="0"/>
    <r_index0 x="0" y="0" z="0"/>
    <r_index1 x="-5" y="0" z="10"/>
    <r_index2 x="0" y="0" z="70"/>
    <r_index3 x="0" y="0" z="50"/>
  </HandShape>
</HandShapes>
