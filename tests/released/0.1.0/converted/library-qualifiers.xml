<?xml version='1.0' encoding='UTF-8'?>
<qualifiers>
  <qualifier name="performative-lift">
    <modulation>
      <destination>gesture</destination>
      <parameter>SPC.value</parameter>
      <operator>ADD</operator>
      <op1_name>gesture</op1_name>
      <op1_attribute>SPC.value</op1_attribute>
      <op2_value>0.5</op2_value>
    </modulation>
  </qualifier>
</qualifiers>
