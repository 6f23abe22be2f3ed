<?xml version='1.0' encoding='UTF-8'?>
<TorsoGestures>
  <torso id="lean_in" lexeme="lean_in">
    <KeyPoint>
      <SagittalTilt direction="Forward" min="0.444444444444" max="0.444444444444"/>
    </KeyPoint>
  </torso>
</TorsoGestures>
