<fml-apml>
  <bml>
    <speech id="s1" language="english"><tm id="begin"/>Hello, this is my first project.<tm id="end"/></speech>
  </bml>
  <fml>
    <performative id="p1" type="hello" start="s1:begin" end="s1:end"/>
  </fml>
</fml-apml>
