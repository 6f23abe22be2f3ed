<?xml version='1.0' encoding='UTF-8'?>
<HeadGestures>
  <head id="slow_nod" lexeme="slow_nod" repetition="2">
    <KeyPoint>
      <SagittalTilt direction="Forward" min="0.266666666667" max="0.266666666667"/>
    </KeyPoint>
    <KeyPoint/>
  </head>
</HeadGestures>
