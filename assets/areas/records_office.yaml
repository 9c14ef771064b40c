# Stacks with a patrol, a secret room with an alarm, and a cupboard that a quest unlocks.
areas:
  - id: records_office
    name: area.records_office
    description: area.records_office.about
    tilesetId: dungeon-grey-brick
    grid: |-
      #############
      #######...###
      #######...###
      #############
      #..R.R.R.R..#
      #...........#
      #..R.R.R.R..#
      ######D######
      #..#T...R####
      #..D.....####
      #..#.....####
      ######.######
      ######S######
      #############
    playerSpawn: { x: 6, y: 11, direction: North }
    npcSpawns:
      - { id: colin, x: 7, y: 8 }
      - { id: ullage, x: 8, y: 10 }
    interactiveObjects:
      - { id: up, type: stairs, x: 6, y: 12, data: { destinationLevel: "maze:17" } }
      - { id: stacks, type: door, x: 6, y: 7, state: closed }
      - { id: cupboard, type: door, x: 3, y: 9, state: locked, data: { keyRequired: stationery_key } }
      - { id: no_such_door, type: door, x: 8, y: 3, data: { secret: true } }
      - { id: supplies, type: chest, x: 1, y: 9, data: { gold: 40, items: [wax, wax, coffee] } }
      - { id: pending, type: chest, x: 1, y: 4, data: { gold: 25, trapped: true, items: [tea] } }
      - { id: slush_fund, type: chest, x: 8, y: 1, data: { gold: 90, items: [bath_bomb, fruitcake] } }
      - { id: desk_drawer, type: item, x: 11, y: 6, data: { itemId: salts, quantity: 2 } }
    encounterZones:
      - { id: post_round, x: 1, y: 5, encounterId: tea_round, triggerType: roaming, patrolTo: { x: 11, y: 5 } }
      - { id: in_tray, x: 11, y: 4, encounterId: circulars, triggerType: ambush }
    eventAreas:
      - id: no_such_room
        x: 7
        y: 1
        width: 3
        height: 2
        events:
          - id: alarm
            trigger: on-enter
            oneTime: true
            actions:
              - { type: ShowMessage, message: area.records_office.alarm }
              - { type: StartEncounter, encounterId: approvals }
