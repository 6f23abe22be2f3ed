# Lift a crate off the floor with both hands, carry it round a stool and set it on the table.
version: 1
scene: kitchen.yaml

avatars:
  porter: {character: victor}

instructions:
  - ID: to_crate
    MotionType: Locomotion/Walk
    Properties: {TargetName: crate}

  - ID: lift
    MotionType: Object/Carry
    Properties: {TargetID: crate, Hand: Both}
    StartCondition: to_crate:end

  - ID: to_table
    MotionType: Locomotion/Walk
    Properties: {TargetID: before_table}
    Constraints:
      - ID: before_table
        GeometryConstraint: {ParentToConstraint: {Position: [-0.85, 0, 1.42]}}
    StartCondition: lift:PositioningFinished

  - ID: set_down
    MotionType: Object/Move
    Properties: {SubjectID: crate, TargetID: tabletop, Hand: Both}
    StartCondition: to_table:end

  - ID: let_go
    MotionType: Object/Release
    Properties: {Hand: Both}
    StartCondition: set_down:end + 0.2
