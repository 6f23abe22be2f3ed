<?xml version='1.0' encoding='UTF-8'?>
<profile>
  <parameter-set name="gesture">
    <Parameter name="SPC" value="0.2" min="-1" max="1"/>
  </parameter-set>
</profile>
