# A vault: a motion is proposed, seconded and carried by three levers, each behind the last one's gate.
areas:
  - id: boardroom
    name: area.boardroom
    description: area.boardroom.about
    tilesetId: palace
    grid: |-
      #############
      ####R...R####
      #####...#####
      ######D######
      #..#.....#..#
      #..D..T..D..#
      #..#..T..#..#
      ####..T..####
      ####.....####
      ######D######
      ###C.....U###
      ######.######
      ######S######
      #############
    playerSpawn: { x: 6, y: 11, direction: North }
    npcSpawns:
      - { id: chairman, x: 4, y: 10 }
      - { id: ullage, x: 8, y: 10 }
    interactiveObjects:
      - { id: up, type: stairs, x: 6, y: 12, data: { destinationLevel: "maze:27" } }
      - { id: knock, type: door, x: 6, y: 9, state: closed }
      - { id: ayes, type: door, x: 3, y: 5, state: locked }
      - { id: noes, type: door, x: 9, y: 5, state: locked }
      - { id: chair, type: door, x: 6, y: 3, state: locked }
      - { id: propose, type: switch, x: 9, y: 7, data: { opens: [ayes] } }
      - { id: second, type: switch, x: 0, y: 5, data: { opens: [noes] } }
      - { id: carry, type: switch, x: 12, y: 5, data: { opens: [chair], variableName: motion_carried } }
      - { id: biscuits, type: chest, x: 1, y: 4, data: { gold: 30, trapped: true, items: [tea] } }
      - { id: pension, type: chest, x: 6, y: 1, data: { gold: 150, items: [fruitcake, wax] } }
    encounterZones:
      - { id: trolley, x: 4, y: 8, encounterId: rush_hour, triggerType: roaming, patrolTo: { x: 4, y: 4 } }
      - { id: objection, x: 11, y: 5, encounterId: approvals, triggerType: enter }
      - { id: board, x: 6, y: 2, encounterId: committee, triggerType: enter }
    eventAreas:
      - id: head_of_table
        x: 5
        y: 4
        width: 3
        height: 1
        events:
          - id: minutes
            trigger: on-enter
            oneTime: true
            actions:
              - { type: ShowMessage, message: area.boardroom.minutes }
