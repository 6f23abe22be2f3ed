<?xml version='1.0' encoding='UTF-8'?>
<facelibrary>
  <actiondeclaration name="AU98">
    <fap num="3" value="300"/>
  </actiondeclaration>
</facelibrary>
