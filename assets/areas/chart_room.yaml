# A puzzle: the puddles are a star chart, and each sends the walker back to the door.
areas:
  - id: chart_room
    name: area.chart_room
    description: area.chart_room.about
    tilesetId: dungeon-dark
    grid: |-
      ###########
      ####...####
      #####D#####
      ##.......##
      ##.~~~~~~##
      ##.......##
      ##~~~~~~.##
      ##.......##
      #####D#####
      ###O...O###
      ###.....###
      #####.#####
      #####S#####
      ###########
    playerSpawn: { x: 5, y: 11, direction: North }
    npcSpawns:
      - { id: guest, x: 4, y: 9 }
      - { id: ullage, x: 7, y: 10 }
    interactiveObjects:
      - { id: up, type: stairs, x: 5, y: 12, data: { destinationLevel: "maze:22" } }
      - { id: bridge, type: door, x: 5, y: 2, state: locked }
      - { id: release, type: switch, x: 9, y: 3, data: { opens: [bridge] } }
      - { id: glovebox, type: chest, x: 4, y: 1, data: { gold: 50, items: [fruitcake] } }
      - { id: souvenirs, type: chest, x: 6, y: 1, data: { items: [bath_bomb, bath_bomb, wax] } }
    encounterZones:
      - { id: quorum, x: 2, y: 4, encounterId: committee, triggerType: enter }
    eventAreas:
      - id: near_stars
        x: 2
        y: 6
        width: 6
        height: 1
        events: &send_back
          - id: rude
            trigger: on-enter
            actions:
              - { type: ShowMessage, message: area.chart_room.rude }
              - { type: SetGlobalVariable, variableName: trod_on_a_star, value: true }
              - { type: Teleport, targetMapId: chart_room, targetX: 5, targetY: 9, targetDirection: North }
      - { id: far_stars, x: 3, y: 4, width: 6, height: 1, events: *send_back }
      - id: bridge
        x: 5
        y: 1
        events:
          - id: manners
            trigger: on-enter
            oneTime: true
            preconditions:
              - { type: GlobalVariableIs, variableName: trod_on_a_star, expectedValue: false }
            actions:
              - { type: ShowMessage, message: area.chart_room.manners }
