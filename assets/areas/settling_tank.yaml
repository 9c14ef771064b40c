# Teaches the rules: a crate is pushed into a gap at low water, and is a bridge at high.
areas:
  - id: settling_tank
    name: area.settling_tank
    description: area.settling_tank.about
    tilesetId: dungeon-cave
    grid: |-
      #############
      #S.=__n__=..#
      ####__#___..#
      ##########.##
      ####________#
      ####__X_...##
      #...__.....##
      ####___=...##
      ####___###.##
      ####________#
      ##########.##
      ##########.##
      ##########S##
      #############
    playerSpawn: { x: 10, y: 10, direction: North }
    interactiveObjects:
      - { id: up, type: stairs, x: 10, y: 12, data: { destinationLevel: "maze:4" } }
      - { id: back_stairs, type: stairs, x: 1, y: 1, data: { destinationLevel: "maze:4" } }
      - { id: crate, type: crate, x: 10, y: 9 }
      - { id: crate_2, type: crate, x: 7, y: 4 }
      - { id: wheel, type: wheel, x: 9, y: 5, data: { direction: North } }
      - { id: wheel_2, type: wheel, x: 10, y: 2, data: { direction: West } }
      - { id: drain, type: drain, x: 4, y: 2, data: { direction: West } }
      - { id: chest, type: chest, x: 1, y: 6, data: { gold: 30, items: [fruitcake] } }
    eventAreas:
      - id: bridge
        x: 10
        y: 8
        width: 1
        height: 1
        events:
          - id: notice
            trigger: on-enter
            oneTime: true
            actions:
              - { type: ShowMessage, message: area.settling_tank.bridge }
      - id: gap
        x: 10
        y: 5
        width: 1
        height: 1
        events:
          - id: notice
            trigger: on-enter
            oneTime: true
            actions:
              - { type: ShowMessage, message: area.settling_tank.gap }
      - id: ledge
        x: 6
        y: 6
        width: 1
        height: 1
        events:
          - id: notice
            trigger: on-enter
            oneTime: true
            actions:
              - { type: ShowMessage, message: area.settling_tank.ledge }
