# Walk to a table, pick up a cup, carry it to a shelf, and explain it on the way.
version: 1
scene: kitchen.yaml

instructions:
  - ID: to_table
    MotionType: Locomotion/Walk
    Properties: {TargetName: cup}

  - ID: pick_up
    MotionType: Object/PickUP
    Properties: {TargetID: cup, Hand: Right}
    StartCondition: to_table:end

  - ID: to_shelf
    MotionType: Locomotion/Walk
    Properties: {TargetName: middle_board, Velocity: 0.9}
    StartCondition: pick_up:PositioningFinished

  - ID: explain
    MotionType: Talk
    Properties:
      Text: This is my favourite. It is very old, so please, never put it in the dishwasher!
    StartCondition: to_shelf:start + 0.3

  - ID: put_down
    MotionType: Object/Move
    Properties: {SubjectID: cup, TargetID: middle_board, Hand: Right}
    StartCondition: to_shelf:end

  - ID: let_go
    MotionType: Object/Release
    Properties: {Hand: Right}
    StartCondition: put_down:end
