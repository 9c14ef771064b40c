# All of it: opposite basins, a plate that only a current can load, and a last bridge made of the first.
areas:
  - id: final_demand
    name: area.final_demand
    description: area.final_demand.about
    tilesetId: dungeon-dark
    grid: |-
      ###############
      #S..=_n__######
      ###.###__######
      ###.__.......##
      ###___..##_#.##
      ###___=.##n#.##
      ###___###___.##
      ###+#####____##
      ###^__#.=___.##
      ###^__..####.##
      #.=____#####.##
      #............##
      ######.########
      ######S########
      ###############
    playerSpawn: { x: 6, y: 12, direction: North }
    interactiveObjects:
      - { id: up, type: stairs, x: 6, y: 13, data: { destinationLevel: "maze:24" } }
      - { id: back_stairs, type: stairs, x: 1, y: 1, data: { destinationLevel: "maze:24" } }
      - { id: crate, type: crate, x: 4, y: 9 }
      - { id: crate_2, type: crate, x: 5, y: 8 }
      - { id: crate_3, type: crate, x: 9, y: 6 }
      - { id: water, type: water, x: 4, y: 8, data: { level: low } }
      - { id: plate, type: plate, x: 3, y: 6, data: { opens: [gate] } }
      - { id: gate, type: gate, x: 9, y: 3 }
      - { id: wheel, type: wheel, x: 5, y: 11, data: { direction: North } }
      - { id: wheel_2, type: wheel, x: 6, y: 4, data: { direction: West } }
      - { id: drain, type: drain, x: 8, y: 2, data: { direction: East } }
      - { id: chest, type: chest, x: 10, y: 4, data: { gold: 50, items: [fruitcake] } }
    eventAreas:
      - id: plate
        x: 1
        y: 10
        width: 1
        height: 1
        events:
          - id: notice
            trigger: on-enter
            oneTime: true
            actions:
              - { type: ShowMessage, message: area.final_demand.plate }
      - id: last
        x: 10
        y: 3
        width: 1
        height: 1
        events:
          - id: notice
            trigger: on-enter
            oneTime: true
            actions:
              - { type: ShowMessage, message: area.final_demand.last }
