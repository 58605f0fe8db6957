openapi: 3.1.0
info:
  title: pog-referee
  version: 2.0.0
  description: 'An unofficial rules referee for the board game Paths of Glory. It keeps no games: send a position
    and some orders, and get back a verdict. An illegal order is a verdict too, with status 200.


    These schemas give the exact forms, which replies always use. Requests may also use what people type: any letter
    case, accents or none, `GE 1st Army`, `Guns of August`, numbers as strings. A later release may add fields and
    codes to replies.


    Wherever a position goes, a VASSAL file may go instead, as the field `file` of a form or as the whole body.
    Any other field may go in the form or the query.


    A reply has all its required fields unless the request picks some with `fields`. Every reply has the headers
    `Pog-Release` and `X-Request-Id`. The reply to a GET has an `ETag`, which `If-None-Match` turns into a 304.'
  license: {name: MIT, identifier: MIT}
servers:
- {url: /, description: The service that gave this document.}
security: []
paths:
  /v1/map:
    get:
      operationId: map_facts
      tags: [Facts]
      summary: Give the map, the counters, the cards and the calendar.
      parameters:
      - {$ref: '#/components/parameters/fields'}
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/MapReply'}
        '400': {$ref: '#/components/responses/Problem400'}
        '404': {$ref: '#/components/responses/Problem404'}
        '413': {$ref: '#/components/responses/Problem413'}
        '415': {$ref: '#/components/responses/Problem415'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
  /healthz:
    get:
      operationId: health
      tags: [Facts]
      summary: Say that the service is up.
      parameters:
      - {$ref: '#/components/parameters/fields'}
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Health'}
        '400': {$ref: '#/components/responses/Problem400'}
        '404': {$ref: '#/components/responses/Problem404'}
        '413': {$ref: '#/components/responses/Problem413'}
        '415': {$ref: '#/components/responses/Problem415'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
  /v1/import:
    post:
      operationId: import_file
      tags: [Files]
      summary: Read a VASSAL save, a log or a JSON file as a position.
      description: A VASSAL file's hands are null unless `hands` names their sides.
      parameters:
      - {$ref: '#/components/parameters/fields'}
      - {$ref: '#/components/parameters/hands'}
      - {$ref: '#/components/parameters/scenario'}
      - {$ref: '#/components/parameters/options'}
      - {$ref: '#/components/parameters/phase'}
      - {$ref: '#/components/parameters/active'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Question'}
            example:
              position:
                scenario: historical
                turn: 3
                phase: action
                active: cp
                units:
                  koblenz: [GE2, GE3]
                  metz: [GE4]
                  sedan: [FR5]
                  paris: [(FR6)]
          multipart/form-data:
            schema: {$ref: '#/components/schemas/QuestionUpload'}
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ImportReply'}
        '400': {$ref: '#/components/responses/Problem400'}
        '404': {$ref: '#/components/responses/Problem404'}
        '413': {$ref: '#/components/responses/Problem413'}
        '415': {$ref: '#/components/responses/Problem415'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
  /v1/validate:
    post:
      operationId: validate
      tags: [Files]
      summary: List every fault of a position, a record, a save or a log.
      description: Several logs go as repeated `file` fields, in sequence; two saves go as `before` and `file`.
      parameters:
      - {$ref: '#/components/parameters/fields'}
      - {$ref: '#/components/parameters/hands'}
      - {$ref: '#/components/parameters/scenario'}
      - {$ref: '#/components/parameters/options'}
      - {$ref: '#/components/parameters/phase'}
      - {$ref: '#/components/parameters/active'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ValidateRequest'}
            example:
              position:
                scenario: historical
                turn: 3
                phase: action
                active: cp
                units:
                  koblenz: [GE2, GE3]
                  metz: [GE4]
                  sedan: [FR5]
                  paris: [(FR6)]
              orders:
              - {do: play, card: CP10, as: ops}
              - {do: activate, space: koblenz, for: move}
              - do: move
                units: [GE2]
                from: koblenz
                to: strasbourg
              - {do: end}
          multipart/form-data:
            schema: {$ref: '#/components/schemas/ValidateUpload'}
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ValidateReply'}
        '400': {$ref: '#/components/responses/Problem400'}
        '404': {$ref: '#/components/responses/Problem404'}
        '413': {$ref: '#/components/responses/Problem413'}
        '415': {$ref: '#/components/responses/Problem415'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
  /v1/follow:
    post:
      operationId: follow
      tags: [Following]
      summary: Judge a table's gestures, or a game's next log, and keep the place in a bookmark.
      description: The first request has a position or VASSAL files. Each later one has the last `bookmark`, with
        only what is new.
      parameters:
      - {$ref: '#/components/parameters/fields'}
      - {$ref: '#/components/parameters/hands'}
      - {$ref: '#/components/parameters/scenario'}
      - {$ref: '#/components/parameters/options'}
      - {$ref: '#/components/parameters/phase'}
      - {$ref: '#/components/parameters/active'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/FollowRequest'}
            example:
              position:
                scenario: historical
                turn: 3
                phase: action
                active: cp
                units:
                  koblenz: [GE2, GE3]
                  metz: [GE4]
                  sedan: [FR5]
                  paris: [(FR6)]
              gestures:
              - {do: card, card: CP10, as: ops}
              - do: drag
                units: [GE2]
                from: koblenz
                to: strasbourg
          multipart/form-data:
            schema: {$ref: '#/components/schemas/FollowUpload'}
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/FollowReply'}
        '400': {$ref: '#/components/responses/Problem400'}
        '404': {$ref: '#/components/responses/Problem404'}
        '413': {$ref: '#/components/responses/Problem413'}
        '415': {$ref: '#/components/responses/Problem415'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
  /v1/legal:
    post:
      operationId: legal
      tags: [Play]
      summary: List the kinds of order that may come now, with their choices.
      parameters:
      - {$ref: '#/components/parameters/fields'}
      - {$ref: '#/components/parameters/hands'}
      - {$ref: '#/components/parameters/scenario'}
      - {$ref: '#/components/parameters/options'}
      - {$ref: '#/components/parameters/phase'}
      - {$ref: '#/components/parameters/active'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Question'}
            example:
              position:
                scenario: historical
                turn: 3
                phase: action
                active: cp
                units:
                  koblenz: [GE2, GE3]
                  metz: [GE4]
                  sedan: [FR5]
                  paris: [(FR6)]
          multipart/form-data:
            schema: {$ref: '#/components/schemas/QuestionUpload'}
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/LegalReply'}
        '400': {$ref: '#/components/responses/Problem400'}
        '404': {$ref: '#/components/responses/Problem404'}
        '413': {$ref: '#/components/responses/Problem413'}
        '415': {$ref: '#/components/responses/Problem415'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
  /v1/note:
    post:
      operationId: note
      tags: [Files]
      summary: Write one note for the other player about findings from several replies of `follow`.
      parameters:
      - {$ref: '#/components/parameters/fields'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NoteRequest'}
            example:
              violations:
              - {rule: 11.1.5, code: move-too-far, message: GE2 moves too far (11.1.5)., file: 0, step: 4}
              files: [turn-3.vlog]
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/NoteReply'}
        '400': {$ref: '#/components/responses/Problem400'}
        '404': {$ref: '#/components/responses/Problem404'}
        '413': {$ref: '#/components/responses/Problem413'}
        '415': {$ref: '#/components/responses/Problem415'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
  /v1/odds:
    post:
      operationId: attack_odds
      tags: [Odds and threats]
      summary: Give the exact odds of an attack, with and without a flank attempt.
      parameters:
      - {$ref: '#/components/parameters/fields'}
      - {$ref: '#/components/parameters/hands'}
      - {$ref: '#/components/parameters/scenario'}
      - {$ref: '#/components/parameters/options'}
      - {$ref: '#/components/parameters/phase'}
      - {$ref: '#/components/parameters/active'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/OddsRequest'}
            example:
              position:
                scenario: historical
                turn: 3
                phase: action
                active: cp
                units:
                  koblenz: [GE2, GE3]
                  metz: [GE4]
                  sedan: [FR5]
                  paris: [(FR6)]
              order:
                do: attack
                target: sedan
                from:
                  koblenz: [GE2, GE3]
                  metz: [GE4]
          multipart/form-data:
            schema: {$ref: '#/components/schemas/OddsUpload'}
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/OddsReply'}
        '400': {$ref: '#/components/responses/Problem400'}
        '404': {$ref: '#/components/responses/Problem404'}
        '413': {$ref: '#/components/responses/Problem413'}
        '415': {$ref: '#/components/responses/Problem415'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
  /v1/join:
    post:
      operationId: join
      tags: [Files]
      summary: Say how a VASSAL file joins the others of its game.
      description: The reply is a few numbers, with no hand, password or chat. Send those of all the files to `/v1/order`.
      parameters:
      - {$ref: '#/components/parameters/fields'}
      requestBody:
        required: true
        content:
          multipart/form-data:
            schema: {$ref: '#/components/schemas/JoinUpload'}
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/JoinReply'}
        '400': {$ref: '#/components/responses/Problem400'}
        '404': {$ref: '#/components/responses/Problem404'}
        '413': {$ref: '#/components/responses/Problem413'}
        '415': {$ref: '#/components/responses/Problem415'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
  /v1/order:
    post:
      operationId: order
      tags: [Files]
      summary: 'Put a game''s files in order: by how they join, and then by their own dates.'
      parameters:
      - {$ref: '#/components/parameters/fields'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/OrderRequest'}
            example:
              joins:
              - start: 2
                end: 3
                start_marks: 0
                end_marks: 0
                play: [2]
                boards: [3]
                turn: 1
                actions: 2
                saved: 0
                is_log: true
                damaged: false
                dice: []
              - start: 1
                end: 2
                start_marks: 0
                end_marks: 0
                play: [1]
                boards: [2]
                turn: 1
                actions: 1
                saved: 0
                is_log: true
                damaged: false
                dice: []
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/OrderReply'}
        '400': {$ref: '#/components/responses/Problem400'}
        '404': {$ref: '#/components/responses/Problem404'}
        '413': {$ref: '#/components/responses/Problem413'}
        '415': {$ref: '#/components/responses/Problem415'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
  /v1/scenarios/{name}:
    get:
      operationId: scenario
      tags: [Play]
      summary: Give a scenario's starting position.
      parameters:
      - name: name
        in: path
        required: true
        schema: {$ref: '#/components/schemas/Scenario'}
        example: historical
      - {$ref: '#/components/parameters/fields'}
      - name: options
        in: query
        description: Separated by commas.
        schema:
          type: array
          items: {$ref: '#/components/schemas/Option'}
          maxItems: 400
        explode: false
      - name: seed
        in: query
        description: Deals the opening hands; without it they are unknown.
        schema:
          anyOf:
          - {type: integer, minimum: -9223372036854775807, maximum: 9223372036854775807}
          - {type: string, maxLength: 80}
        explode: false
      - name: guns_of_august
        in: query
        description: Whether the Central Powers take that card in the deal (4.3); by default they do.
        schema: {type: boolean}
        explode: false
      - name: seat
        in: query
        description: Gives only the hands that this seat may see.
        schema: {$ref: '#/components/schemas/Seat'}
        explode: false
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Position'}
        '400': {$ref: '#/components/responses/Problem400'}
        '404': {$ref: '#/components/responses/Problem404'}
        '413': {$ref: '#/components/responses/Problem413'}
        '415': {$ref: '#/components/responses/Problem415'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
  /v1/apply:
    post:
      operationId: apply
      tags: [Play]
      summary: Carry out orders until one is illegal or incomplete.
      description: The body, kept as a file, is a record.
      parameters:
      - {$ref: '#/components/parameters/fields'}
      - {$ref: '#/components/parameters/hands'}
      - {$ref: '#/components/parameters/scenario'}
      - {$ref: '#/components/parameters/options'}
      - {$ref: '#/components/parameters/phase'}
      - {$ref: '#/components/parameters/active'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Question'}
            example:
              position:
                scenario: historical
                turn: 3
                phase: action
                active: cp
                units:
                  koblenz: [GE2, GE3]
                  metz: [GE4]
                  sedan: [FR5]
                  paris: [(FR6)]
              orders:
              - {do: play, card: CP10, as: ops}
              - {do: activate, space: koblenz, for: move}
              - do: move
                units: [GE2]
                from: koblenz
                to: strasbourg
              - {do: end}
          multipart/form-data:
            schema: {$ref: '#/components/schemas/QuestionUpload'}
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ApplyReply'}
        '400': {$ref: '#/components/responses/Problem400'}
        '404': {$ref: '#/components/responses/Problem404'}
        '413': {$ref: '#/components/responses/Problem413'}
        '415': {$ref: '#/components/responses/Problem415'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
  /v1/check:
    post:
      operationId: check
      tags: [Questions]
      summary: Judge one move, attack or SR.
      description: With no action under way, the card and the activation are assumed and the order is the only one
        of its action.
      parameters:
      - {$ref: '#/components/parameters/fields'}
      - {$ref: '#/components/parameters/hands'}
      - {$ref: '#/components/parameters/scenario'}
      - {$ref: '#/components/parameters/options'}
      - {$ref: '#/components/parameters/phase'}
      - {$ref: '#/components/parameters/active'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/CheckRequest'}
            example:
              position:
                scenario: historical
                turn: 3
                phase: action
                active: cp
                units:
                  koblenz: [GE2, GE3]
                  metz: [GE4]
                  sedan: [FR5]
                  paris: [(FR6)]
              order:
                do: move
                units: [GE2]
                from: koblenz
                to: strasbourg
          multipart/form-data:
            schema: {$ref: '#/components/schemas/CheckUpload'}
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/CheckReply'}
        '400': {$ref: '#/components/responses/Problem400'}
        '404': {$ref: '#/components/responses/Problem404'}
        '413': {$ref: '#/components/responses/Problem413'}
        '415': {$ref: '#/components/responses/Problem415'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
  /v1/spaces/{space}/legal:
    post:
      operationId: space_legal
      tags: [Questions]
      summary: List where the units in a space may move, attack and SR.
      parameters:
      - name: space
        in: path
        required: true
        schema: {$ref: '#/components/schemas/SpaceOrReserve'}
        example: koblenz
      - {$ref: '#/components/parameters/fields'}
      - {$ref: '#/components/parameters/hands'}
      - {$ref: '#/components/parameters/scenario'}
      - {$ref: '#/components/parameters/options'}
      - {$ref: '#/components/parameters/phase'}
      - {$ref: '#/components/parameters/active'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/SpaceRequest'}
            example:
              position:
                scenario: historical
                turn: 3
                phase: action
                active: cp
                units:
                  koblenz: [GE2, GE3]
                  metz: [GE4]
                  sedan: [FR5]
                  paris: [(FR6)]
          multipart/form-data:
            schema: {$ref: '#/components/schemas/SpaceUpload'}
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/SpaceReply'}
        '400': {$ref: '#/components/responses/Problem400'}
        '404': {$ref: '#/components/responses/Problem404'}
        '413': {$ref: '#/components/responses/Problem413'}
        '415': {$ref: '#/components/responses/Problem415'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
  /v1/spaces/{space}/attackers:
    post:
      operationId: attackers
      tags: [Questions]
      summary: List the largest groups that may attack a space.
      parameters:
      - name: space
        in: path
        required: true
        schema: {$ref: '#/components/schemas/Space'}
        example: sedan
      - {$ref: '#/components/parameters/fields'}
      - {$ref: '#/components/parameters/hands'}
      - {$ref: '#/components/parameters/scenario'}
      - {$ref: '#/components/parameters/options'}
      - {$ref: '#/components/parameters/phase'}
      - {$ref: '#/components/parameters/active'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/AttackersRequest'}
            example:
              position:
                scenario: historical
                turn: 3
                phase: action
                active: cp
                units:
                  koblenz: [GE2, GE3]
                  metz: [GE4]
                  sedan: [FR5]
                  paris: [(FR6)]
          multipart/form-data:
            schema: {$ref: '#/components/schemas/AttackersUpload'}
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/AttackersReply'}
        '400': {$ref: '#/components/responses/Problem400'}
        '404': {$ref: '#/components/responses/Problem404'}
        '413': {$ref: '#/components/responses/Problem413'}
        '415': {$ref: '#/components/responses/Problem415'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
  /v1/review:
    post:
      operationId: review_game
      tags: [Files]
      summary: 'Report on a game: its dice against fair ones, its losses, its VPs by cause, and its public cards.'
      parameters:
      - {$ref: '#/components/parameters/fields'}
      - {$ref: '#/components/parameters/hands'}
      - {$ref: '#/components/parameters/scenario'}
      - {$ref: '#/components/parameters/options'}
      - {$ref: '#/components/parameters/phase'}
      - {$ref: '#/components/parameters/active'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ReviewRequest'}
            example:
              position:
                scenario: historical
                turn: 3
                phase: action
                active: cp
                units:
                  koblenz: [GE2, GE3]
                  metz: [GE4]
                  sedan: [FR5]
                  paris: [(FR6)]
              orders:
              - {do: play, card: CP10, as: ops}
              - {do: activate, space: koblenz, for: move}
              - do: move
                units: [GE2]
                from: koblenz
                to: strasbourg
              - {do: end}
          multipart/form-data:
            schema: {$ref: '#/components/schemas/ReviewUpload'}
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ReviewReply'}
        '400': {$ref: '#/components/responses/Problem400'}
        '404': {$ref: '#/components/responses/Problem404'}
        '413': {$ref: '#/components/responses/Problem413'}
        '415': {$ref: '#/components/responses/Problem415'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
  /v1/schemas/{kind}:
    get:
      operationId: schema
      tags: [Files]
      summary: Give the JSON Schema of a position, a record or a saved reply.
      parameters:
      - name: kind
        in: path
        required: true
        schema:
          type: string
          enum: [position, record, reply]
      - {$ref: '#/components/parameters/fields'}
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                type: object
                propertyNames: {type: string}
                additionalProperties: {}
                description: A JSON Schema, of draft 2020-12.
        '400': {$ref: '#/components/responses/Problem400'}
        '404': {$ref: '#/components/responses/Problem404'}
        '413': {$ref: '#/components/responses/Problem413'}
        '415': {$ref: '#/components/responses/Problem415'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
  /v1/supply:
    post:
      operationId: supply
      tags: [Questions]
      summary: Trace every unit's supply, and say what attrition would take.
      parameters:
      - {$ref: '#/components/parameters/fields'}
      - {$ref: '#/components/parameters/hands'}
      - {$ref: '#/components/parameters/scenario'}
      - {$ref: '#/components/parameters/options'}
      - {$ref: '#/components/parameters/phase'}
      - {$ref: '#/components/parameters/active'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Question'}
            example:
              position:
                scenario: historical
                turn: 3
                phase: action
                active: cp
                units:
                  koblenz: [GE2, GE3]
                  metz: [GE4]
                  sedan: [FR5]
                  paris: [(FR6)]
          multipart/form-data:
            schema: {$ref: '#/components/schemas/QuestionUpload'}
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/SupplyReply'}
        '400': {$ref: '#/components/responses/Problem400'}
        '404': {$ref: '#/components/responses/Problem404'}
        '413': {$ref: '#/components/responses/Problem413'}
        '415': {$ref: '#/components/responses/Problem415'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
  /v1/play:
    post:
      operationId: play_at_a_table
      tags: [Play]
      summary: 'Enforce the rules at a table: take gestures that are legal now, and ask for the next decision.'
      description: The first request has a position, a file or a bookmark. Each later one has the last `game`, and
        only what is new.
      parameters:
      - {$ref: '#/components/parameters/fields'}
      - {$ref: '#/components/parameters/hands'}
      - {$ref: '#/components/parameters/scenario'}
      - {$ref: '#/components/parameters/options'}
      - {$ref: '#/components/parameters/phase'}
      - {$ref: '#/components/parameters/active'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/PlayRequest'}
            example:
              position:
                scenario: historical
                turn: 3
                phase: action
                active: cp
                units:
                  koblenz: [GE2, GE3]
                  metz: [GE4]
                  sedan: [FR5]
                  paris: [(FR6)]
              gestures:
              - {do: card, card: CP10, as: ops}
              - do: drag
                units: [GE2]
                from: koblenz
                to: strasbourg
          multipart/form-data:
            schema: {$ref: '#/components/schemas/PlayUpload'}
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/PlayReply'}
        '400': {$ref: '#/components/responses/Problem400'}
        '404': {$ref: '#/components/responses/Problem404'}
        '413': {$ref: '#/components/responses/Problem413'}
        '415': {$ref: '#/components/responses/Problem415'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
  /v1/view:
    post:
      operationId: view
      tags: [Teams]
      summary: Give a position without the other side's hands.
      description: The reply is a position that every route accepts, even when it says why one of `orders` was not
        carried out.
      parameters:
      - {$ref: '#/components/parameters/fields'}
      - {$ref: '#/components/parameters/hands'}
      - {$ref: '#/components/parameters/scenario'}
      - {$ref: '#/components/parameters/options'}
      - {$ref: '#/components/parameters/phase'}
      - {$ref: '#/components/parameters/active'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ViewRequest'}
            example:
              position:
                scenario: historical
                turn: 3
                phase: action
                active: cp
                units:
                  koblenz: [GE2, GE3]
                  metz: [GE4]
                  sedan: [FR5]
                  paris: [(FR6)]
                cards:
                  cp:
                    hand: [CP10]
                  ap:
                    hand: [AP3]
              seat: ap
          multipart/form-data:
            schema: {$ref: '#/components/schemas/ViewUpload'}
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ViewReply'}
        '400': {$ref: '#/components/responses/Problem400'}
        '404': {$ref: '#/components/responses/Problem404'}
        '413': {$ref: '#/components/responses/Problem413'}
        '415': {$ref: '#/components/responses/Problem415'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
  /v1/teams/check:
    post:
      operationId: team_check
      tags: [Teams]
      summary: Judge who may do something in Illusions of Glory.
      description: 'Only command is judged: whether the move or the attack itself is legal is not.'
      parameters:
      - {$ref: '#/components/parameters/fields'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/TeamCheckRequest'}
            example:
              table: {round: 3}
              by: ap-ru
              act: {do: play}
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/TeamCheckReply'}
        '400': {$ref: '#/components/responses/Problem400'}
        '404': {$ref: '#/components/responses/Problem404'}
        '413': {$ref: '#/components/responses/Problem413'}
        '415': {$ref: '#/components/responses/Problem415'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
  /v1/teams/deal:
    post:
      operationId: team_deal
      tags: [Teams]
      summary: Make a team's draw pile and opening hands in Illusions of Glory.
      parameters:
      - {$ref: '#/components/parameters/fields'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/TeamDealRequest'}
            example:
              side: cp
              scenario: campaign
              cards:
              - {id: '1', ops: 4, deck: mobilization}
              - {id: '2', ops: 4, deck: mobilization}
              - {id: '3', ops: 4, deck: mobilization}
              - {id: '4', ops: 4, deck: mobilization}
              - {id: '5', ops: 4, deck: mobilization}
              - {id: '6', ops: 4, deck: mobilization}
              - {id: '7', ops: 4, deck: mobilization}
              - {id: '8', ops: 4, deck: mobilization}
              - {id: '9', ops: 4, deck: mobilization}
              pick: '2'
              seed: 7
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/TeamDealReply'}
        '400': {$ref: '#/components/responses/Problem400'}
        '404': {$ref: '#/components/responses/Problem404'}
        '413': {$ref: '#/components/responses/Problem413'}
        '415': {$ref: '#/components/responses/Problem415'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
  /v1/threats:
    post:
      operationId: threats
      tags: [Odds and threats]
      summary: List the ways in which the enemy's next action could cut units off by movement alone.
      description: It also says, if asked, which are new since an earlier board, and which cuts need one attack
        and an advance.
      parameters:
      - {$ref: '#/components/parameters/fields'}
      - {$ref: '#/components/parameters/hands'}
      - {$ref: '#/components/parameters/scenario'}
      - {$ref: '#/components/parameters/options'}
      - {$ref: '#/components/parameters/phase'}
      - {$ref: '#/components/parameters/active'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ThreatsRequest'}
            example:
              position:
                scenario: historical
                turn: 3
                phase: action
                active: cp
                units:
                  koblenz: [GE2, GE3]
                  metz: [GE4]
                  sedan: [FR5]
                  paris: [(FR6)]
              side: ap
              ops: 2
          multipart/form-data:
            schema: {$ref: '#/components/schemas/ThreatsUpload'}
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ThreatsReply'}
        '400': {$ref: '#/components/responses/Problem400'}
        '404': {$ref: '#/components/responses/Problem404'}
        '413': {$ref: '#/components/responses/Problem413'}
        '415': {$ref: '#/components/responses/Problem415'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '500': {$ref: '#/components/responses/Problem500'}
  /openapi.yaml:
    get:
      operationId: describe
      tags: [Facts]
      summary: Describe the API.
      responses:
        '200': {description: 'This document, as `application/yaml`.'}
        '400': {$ref: '#/components/responses/Problem400'}
components:
  schemas:
    Seat:
      type: string
      enum: [ap-ru, ap-west, cp-ah, cp-ge, ap, cp]
    MandateRolls:
      type: object
      properties:
        cp: {description: 'The die as it shows; left out, it is not yet rolled.', type: integer, minimum: 1, maximum: 6}
        ap: {description: 'The die as it shows; left out, it is not yet rolled.', type: integer, minimum: 1, maximum: 6}
      description: Each side's die.
    MandatesOrder:
      type: object
      properties:
        by:
          description: In team play, the seat or seats that give the order.
          anyOf:
          - {$ref: '#/components/schemas/Seat'}
          - type: array
            items: {$ref: '#/components/schemas/Seat'}
            maxItems: 4
        do: {type: string, const: mandates}
        rolls: {$ref: '#/components/schemas/MandateRolls'}
      required: [do]
      description: The rolls for Mandated Offensives that start a turn.
    Card:
      type: string
      enum: [CP1, CP2, CP3, CP4, CP5, CP6, CP7, CP8, CP9, CP10, CP11, CP12, CP13, CP14, CP15, CP16, CP17, CP18,
        CP19, CP20, CP21, CP22, CP23, CP24, CP25, CP26, CP27, CP28, CP29, CP30, CP31, CP32, CP33, CP34, CP35, CP36,
        CP37, CP38, CP39, CP40, CP41, CP42, CP43, CP44, CP45, CP46, CP47, CP48, CP49, CP50, CP51, CP52, CP53, CP54,
        CP55, CP56, CP57, CP58, CP59, CP60, CP61, CP62, CP63, CP64, CP65, AP1, AP2, AP3, AP4, AP5, AP6, AP7, AP8,
        AP9, AP10, AP11, AP12, AP13, AP14, AP15, AP16, AP17, AP18, AP19, AP20, AP21, AP22, AP23, AP24, AP25, AP26,
        AP27, AP28, AP29, AP30, AP31, AP32, AP33, AP34, AP35, AP36, AP37, AP38, AP39, AP40, AP41, AP42, AP43, AP44,
        AP45, AP46, AP47, AP48, AP49, AP50, AP51, AP52, AP53, AP54, AP55, AP56, AP57, AP58, AP59, AP60, AP61, AP62,
        AP63, AP64, AP65]
    CardUse:
      type: string
      enum: [ops, sr, rp, event, one_op]
    PlayOrder:
      type: object
      properties:
        by:
          description: In team play, the seat or seats that give the order.
          anyOf:
          - {$ref: '#/components/schemas/Seat'}
          - type: array
            items: {$ref: '#/components/schemas/Seat'}
            maxItems: 4
        do: {type: string, const: play}
        card: {description: Left out for `one_op`., $ref: '#/components/schemas/Card'}
        as: {$ref: '#/components/schemas/CardUse'}
        roll: {description: For an event that has a roll., type: integer, minimum: 1, maximum: 6}
      required: [as, do]
      description: Starts an action with a card, or the cardless operation.
    OfferPeaceOrder:
      type: object
      properties:
        by:
          description: In team play, the seat or seats that give the order.
          anyOf:
          - {$ref: '#/components/schemas/Seat'}
          - type: array
            items: {$ref: '#/components/schemas/Seat'}
            maxItems: 4
        do: {type: string, const: offer_peace}
        accepted: {description: 'Left out, the other side has not yet answered.', type: boolean}
        roll: {description: 'The die as it shows; left out, it is not yet rolled.', type: integer, minimum: 1, maximum: 6}
      required: [do]
      description: Offers peace terms in place of a card.
    Space:
      type: string
      enum: [london, cherbourg, caen, rennes, nantes, la-rochelle, bordeaux, poitiers, tours, le-mans, le-havre,
        rouen, orleans, st-amand, paris, amiens, calais, ostend, cambrai, chateau-thierry, melun, nevers, lyon,
        avignon, marseilles, nice, grenoble, dijon, bar-le-duc, sedan, brussels, antwerp, liege, verdun, nancy,
        belfort, turin, mulhouse, strasbourg, metz, koblenz, aachen, essen, frankfurt, mannheim, stuttgart, wilhelmshaven,
        bremen, kassel, kiel, hamburg, hannover, erfurt, nuremberg, augsburg, innsbruck, trent, milan, genoa, verona,
        bologna, florence, viterbo, rome, naples, taranto, foggia, pescara, ancona, ravenna, venice, udine, asiago,
        maggiore, spittal, munich, regensburg, leipzig, berlin, rostock, stettin, cottbus, dresden, prague, kolin,
        linz, villach, trieste, graz, vienna, brun, olmutz, oppeln, breslau, posen, thorn, kolberg, danzig, konigsberg,
        tannenberg, plock, lodz, czestochowa, cracow, martin, budapest, pecs, zagreb, banja-luka, mostar, cetinje,
        tirana, valona, florina, larisa, athens, salonika, monastir, kavala, strumitsa, skopje, nis, valjevo, sarajevo,
        belgrade, novi-sad, timisvar, szeged, debrecen, miskolcz, gorlice, tarnow, ivangorod, warsaw, lomza, insterberg,
        memel, libau, szawli, riga, reval, pskov, petrograd, velikiye-luki, opochka, dvinsk, kovno, vilna, moldechno,
        polotsk, vitebsk, moscow, smolensk, orsha, roslavl, mogilev, minsk, gomel, slutsk, baranovichi, grodno,
        bialystok, brest-litovsk, pinsk, lublin, kovel, sarny, mozyr, chernigov, kharkov, kiev, zhitomir, rovno,
        lutsk, dubno, przemysl, lemberg, uzhgorod, stanislau, tarnopol, munkacs, czernowitz, kamenets-podolski,
        vinnitsa, belaya-tserkov, caucasus, uman, odessa, zhmerinka, jassy, schossburg, cluj, hermannstadt, kronstadt,
        targu-jiu, carte-de-arges, caracal, sofia, barlad, kishinev, ismail, galatz, ploesti, bucharest, constanta,
        varna, plevna, kazanlik, burgas, adrianople, philippoli, gallipoli, cana-kale, balikesir, izmir, mef1, mef2,
        mef3, constantinople, bursa, adapazari, eskidor, sinope, ankara, samsun, sivas, giresun, trebizond, erzingan,
        rize, batum, kars, poti, grozny, petrovsk, tbilisi, elizabethpol, baku, erivan, eleskirt, erzerum, dilman,
        tabriz, van, bitlis, diyarbakir, kharput, kayseri, konya, adana, aleppo, urfa, mardin, mosul, hamadan, kermanshah,
        kirkuk, damascus, beirut, mef4, nablus, amman, baghdad, kut, khorramabad, ahwaz, qurna, samawah, basra,
        an-nasiriya, arabia, medina, aqaba, beersheba, jerusalem, gaza, sinai, cairo, port-said, alexandria, libya]
    Purpose:
      type: string
      enum: [move, attack]
    ActivateOrder:
      type: object
      properties:
        by:
          description: In team play, the seat or seats that give the order.
          anyOf:
          - {$ref: '#/components/schemas/Seat'}
          - type: array
            items: {$ref: '#/components/schemas/Seat'}
            maxItems: 4
        do: {type: string, const: activate}
        space: {$ref: '#/components/schemas/Space'}
        for: {$ref: '#/components/schemas/Purpose'}
      required: [do, for, space]
      description: Activates a space. All activations come before any move or attack.
    Unit:
      type: string
      enum: [GE1, (GE1), GE2, (GE2), GE3, (GE3), GE4, (GE4), GE5, (GE5), GE6, (GE6), GE7, (GE7), GE8, (GE8), GE9,
        (GE9), GE10, (GE10), GE11, (GE11), GE12, (GE12), GE14, (GE14), GE17, (GE17), GE18, (GE18), GEc, (GEc), POLc,
        (POLc), AH1, (AH1), AH2, (AH2), AH3, (AH3), AH4, (AH4), AH5, (AH5), AH6, (AH6), AH7, (AH7), AH10, (AH10),
        AH11, (AH11), AHc, (AHc), YLD, (YLD), AoI, (AoI), TUc, (TUc), SNc, (SNc), BUc, (BUc), FR1, (FR1), FR2, (FR2),
        FR3, (FR3), FR4, (FR4), FR5, (FR5), FR6, (FR6), FR7, (FR7), FR9, (FR9), FR10, (FR10), AoO, (AoO), FRc, (FRc),
        BR1, (BR1), BR2, (BR2), BR3, (BR3), BR4, (BR4), BR5, (BR5), BEF, (BEF), NE, (NE), MEF, (MEF), BRc, (BRc),
        BEFc, (BEFc), AUSc, (AUSc), CNDc, (CNDc), PTc, (PTc), ANAc, (ANAc), RU1, (RU1), RU2, (RU2), RU3, (RU3),
        RU4, (RU4), RU5, (RU5), RU6, (RU6), RU7, (RU7), RU8, (RU8), RU9, (RU9), RU10, (RU10), RU11, (RU11), RU12,
        (RU12), CAU, (CAU), RUc, (RUc), CAVc, (CAVc), CZLc, (CZLc), IT1, (IT1), IT2, (IT2), IT3, (IT3), IT4, (IT4),
        IT5, (IT5), ITc, (ITc), US1, (US1), US2, (US2), USc, (USc), BE1, (BE1), BEc, (BEc), SB1, (SB1), SB2, (SB2),
        SBc, (SBc), MNc, (MNc), ROc, (ROc), GRc, (GRc)]
    MoveOrder:
      type: object
      properties:
        by:
          description: In team play, the seat or seats that give the order.
          anyOf:
          - {$ref: '#/components/schemas/Seat'}
          - type: array
            items: {$ref: '#/components/schemas/Seat'}
            maxItems: 4
        do: {type: string, const: move}
        units:
          type: array
          items: {$ref: '#/components/schemas/Unit'}
          minItems: 1
          maxItems: 24
        path:
          description: The starting space first.
          type: array
          items: {$ref: '#/components/schemas/Space'}
          maxItems: 40
        from: {$ref: '#/components/schemas/Space'}
        to: {$ref: '#/components/schemas/Space'}
      required: [do, units]
      description: Moves units along `path`, or by the shortest legal path `from` one space `to` another.
    EntrenchOrder:
      type: object
      properties:
        by:
          description: In team play, the seat or seats that give the order.
          anyOf:
          - {$ref: '#/components/schemas/Seat'}
          - type: array
            items: {$ref: '#/components/schemas/Seat'}
            maxItems: 4
        do: {type: string, const: entrench}
        unit: {$ref: '#/components/schemas/Unit'}
        space: {$ref: '#/components/schemas/Space'}
        roll: {description: 'The die as it shows; left out, it is not yet rolled.', type: integer, minimum: 1, maximum: 6}
      required: [do, space, unit]
      description: An army's roll to entrench, after all moves and before any attack.
    Flank:
      type: object
      properties:
        pin: {description: The pinning space., $ref: '#/components/schemas/Space'}
        roll: {description: Absent under Wireless Intercepts., type: integer, minimum: 1, maximum: 6}
      required: [pin]
      description: A flank attempt (12.3).
    CombatCards:
      type: object
      properties:
        trench:
          description: The attacker's cards that are played before the flank roll (12.2.4).
          anyOf:
          - type: array
            items: {$ref: '#/components/schemas/Card'}
            maxItems: 130
          - {type: 'null'}
        attacker:
          anyOf:
          - type: array
            items: {$ref: '#/components/schemas/Card'}
            maxItems: 130
          - {type: 'null'}
        defender:
          anyOf:
          - type: array
            items: {$ref: '#/components/schemas/Card'}
            maxItems: 130
          - {type: 'null'}
      description: All the cards that each side uses.
    CombatRolls:
      type: object
      properties:
        attacker: {description: 'The die as it shows; left out, it is not yet rolled.', type: integer, minimum: 1,
          maximum: 6}
        defender: {description: 'The die as it shows; left out, it is not yet rolled.', type: integer, minimum: 1,
          maximum: 6}
      description: Each side's die.
    Loss:
      type: object
      properties:
        unit: {$ref: '#/components/schemas/Unit'}
        space: {description: Where an attacker stands., $ref: '#/components/schemas/Space'}
        replacement: {description: The corps from the reserve that replaces an army., $ref: '#/components/schemas/Unit'}
        for: {description: The army that this corps has just replaced., $ref: '#/components/schemas/Unit'}
      required: [unit]
      description: One step, naming the unit as it was before it.
    Losses:
      type: object
      properties:
        defender:
          anyOf:
          - type: array
            items: {$ref: '#/components/schemas/Loss'}
            maxItems: 96
          - {type: 'null'}
        attacker:
          anyOf:
          - type: array
            items: {$ref: '#/components/schemas/Loss'}
            maxItems: 96
          - {type: 'null'}
      description: Each side's steps, in order.
    Retreat:
      type: object
      properties:
        units:
          type: array
          items: {$ref: '#/components/schemas/Unit'}
          minItems: 1
          maxItems: 24
        path:
          description: Without the starting space.
          type: array
          items: {$ref: '#/components/schemas/Space'}
          maxItems: 40
        eliminated: {description: They cannot finish the retreat., type: boolean}
      required: [units]
      description: Units that retreat together.
    Advance:
      type: object
      properties:
        units:
          type: array
          items: {$ref: '#/components/schemas/Unit'}
          minItems: 1
          maxItems: 24
        from: {$ref: '#/components/schemas/Space'}
        path:
          description: Without the starting space.
          type: array
          items: {$ref: '#/components/schemas/Space'}
          maxItems: 40
      required: [from, path, units]
      description: Units that advance together.
    AttackOrder:
      type: object
      properties:
        by:
          description: In team play, the seat or seats that give the order.
          anyOf:
          - {$ref: '#/components/schemas/Seat'}
          - type: array
            items: {$ref: '#/components/schemas/Seat'}
            maxItems: 4
        do: {type: string, const: attack}
        target: {$ref: '#/components/schemas/Space'}
        from:
          description: The attacking units, by space.
          type: object
          propertyNames: {$ref: '#/components/schemas/Space'}
          additionalProperties:
            type: array
            items: {$ref: '#/components/schemas/Unit'}
            minItems: 1
            maxItems: 24
          minProperties: 1
        great_retreat:
          description: The Russians retreat before combat, by the paths in `retreat`.
          anyOf:
          - {type: boolean}
          - {type: 'null'}
        flank:
          description: A flank attempt.
          anyOf:
          - {$ref: '#/components/schemas/Flank'}
          - {type: 'null'}
        cards:
          description: The combat cards.
          anyOf:
          - {$ref: '#/components/schemas/CombatCards'}
          - {type: 'null'}
        rolls:
          description: The dice.
          anyOf:
          - {$ref: '#/components/schemas/CombatRolls'}
          - {type: 'null'}
        losses:
          description: One entry a step.
          anyOf:
          - {$ref: '#/components/schemas/Losses'}
          - {type: 'null'}
        restore:
          description: The step that Withdrawal brings back.
          anyOf:
          - {$ref: '#/components/schemas/Loss'}
          - {type: 'null'}
        hold:
          description: The step that cancels a retreat; true if it is free.
          anyOf:
          - {$ref: '#/components/schemas/Loss'}
          - {type: boolean}
          - {type: 'null'}
        retreat:
          description: In the order in which they happen.
          anyOf:
          - type: array
            items: {$ref: '#/components/schemas/Retreat'}
            maxItems: 24
          - {type: 'null'}
        advance:
          description: In the order in which they happen.
          anyOf:
          - type: array
            items: {$ref: '#/components/schemas/Advance'}
            maxItems: 24
          - {type: 'null'}
      required: [do, from, target]
      description: One whole combat. A field left out is not yet decided; null or an empty list declines.
    SpaceOrReserve:
      type: string
      enum: [london, cherbourg, caen, rennes, nantes, la-rochelle, bordeaux, poitiers, tours, le-mans, le-havre,
        rouen, orleans, st-amand, paris, amiens, calais, ostend, cambrai, chateau-thierry, melun, nevers, lyon,
        avignon, marseilles, nice, grenoble, dijon, bar-le-duc, sedan, brussels, antwerp, liege, verdun, nancy,
        belfort, turin, mulhouse, strasbourg, metz, koblenz, aachen, essen, frankfurt, mannheim, stuttgart, wilhelmshaven,
        bremen, kassel, kiel, hamburg, hannover, erfurt, nuremberg, augsburg, innsbruck, trent, milan, genoa, verona,
        bologna, florence, viterbo, rome, naples, taranto, foggia, pescara, ancona, ravenna, venice, udine, asiago,
        maggiore, spittal, munich, regensburg, leipzig, berlin, rostock, stettin, cottbus, dresden, prague, kolin,
        linz, villach, trieste, graz, vienna, brun, olmutz, oppeln, breslau, posen, thorn, kolberg, danzig, konigsberg,
        tannenberg, plock, lodz, czestochowa, cracow, martin, budapest, pecs, zagreb, banja-luka, mostar, cetinje,
        tirana, valona, florina, larisa, athens, salonika, monastir, kavala, strumitsa, skopje, nis, valjevo, sarajevo,
        belgrade, novi-sad, timisvar, szeged, debrecen, miskolcz, gorlice, tarnow, ivangorod, warsaw, lomza, insterberg,
        memel, libau, szawli, riga, reval, pskov, petrograd, velikiye-luki, opochka, dvinsk, kovno, vilna, moldechno,
        polotsk, vitebsk, moscow, smolensk, orsha, roslavl, mogilev, minsk, gomel, slutsk, baranovichi, grodno,
        bialystok, brest-litovsk, pinsk, lublin, kovel, sarny, mozyr, chernigov, kharkov, kiev, zhitomir, rovno,
        lutsk, dubno, przemysl, lemberg, uzhgorod, stanislau, tarnopol, munkacs, czernowitz, kamenets-podolski,
        vinnitsa, belaya-tserkov, caucasus, uman, odessa, zhmerinka, jassy, schossburg, cluj, hermannstadt, kronstadt,
        targu-jiu, carte-de-arges, caracal, sofia, barlad, kishinev, ismail, galatz, ploesti, bucharest, constanta,
        varna, plevna, kazanlik, burgas, adrianople, philippoli, gallipoli, cana-kale, balikesir, izmir, mef1, mef2,
        mef3, constantinople, bursa, adapazari, eskidor, sinope, ankara, samsun, sivas, giresun, trebizond, erzingan,
        rize, batum, kars, poti, grozny, petrovsk, tbilisi, elizabethpol, baku, erivan, eleskirt, erzerum, dilman,
        tabriz, van, bitlis, diyarbakir, kharput, kayseri, konya, adana, aleppo, urfa, mardin, mosul, hamadan, kermanshah,
        kirkuk, damascus, beirut, mef4, nablus, amman, baghdad, kut, khorramabad, ahwaz, qurna, samawah, basra,
        an-nasiriya, arabia, medina, aqaba, beersheba, jerusalem, gaza, sinai, cairo, port-said, alexandria, libya,
        reserve]
    SrOrder:
      type: object
      properties:
        by:
          description: In team play, the seat or seats that give the order.
          anyOf:
          - {$ref: '#/components/schemas/Seat'}
          - type: array
            items: {$ref: '#/components/schemas/Seat'}
            maxItems: 4
        do: {type: string, const: sr}
        unit: {$ref: '#/components/schemas/Unit'}
        from: {$ref: '#/components/schemas/SpaceOrReserve'}
        to: {$ref: '#/components/schemas/SpaceOrReserve'}
      required: [do, from, to, unit]
      description: Strategic Redeployment of one unit.
    PlaceOrder:
      type: object
      properties:
        by:
          description: In team play, the seat or seats that give the order.
          anyOf:
          - {$ref: '#/components/schemas/Seat'}
          - type: array
            items: {$ref: '#/components/schemas/Seat'}
            maxItems: 4
        unit: {$ref: '#/components/schemas/Unit'}
        space: {$ref: '#/components/schemas/SpaceOrReserve'}
        do: {type: string, const: place}
      required: [do, space, unit]
      description: Places a unit that an event brings in.
    FlipOrder:
      type: object
      properties:
        by:
          description: In team play, the seat or seats that give the order.
          anyOf:
          - {$ref: '#/components/schemas/Seat'}
          - type: array
            items: {$ref: '#/components/schemas/Seat'}
            maxItems: 4
        unit: {$ref: '#/components/schemas/Unit'}
        space: {$ref: '#/components/schemas/SpaceOrReserve'}
        do: {type: string, const: flip}
      required: [do, space, unit]
      description: Turns a unit over, for RPs or an event.
    RebuildOrder:
      type: object
      properties:
        by:
          description: In team play, the seat or seats that give the order.
          anyOf:
          - {$ref: '#/components/schemas/Seat'}
          - type: array
            items: {$ref: '#/components/schemas/Seat'}
            maxItems: 4
        unit: {$ref: '#/components/schemas/Unit'}
        space: {$ref: '#/components/schemas/SpaceOrReserve'}
        do: {type: string, const: rebuild}
      required: [do, space, unit]
      description: Brings a unit back from the eliminated box, at the strength written.
    DigOrder:
      type: object
      properties:
        by:
          description: In team play, the seat or seats that give the order.
          anyOf:
          - {$ref: '#/components/schemas/Seat'}
          - type: array
            items: {$ref: '#/components/schemas/Seat'}
            maxItems: 4
        do: {type: string, const: dig}
        space: {$ref: '#/components/schemas/Space'}
      required: [do, space]
      description: The free trench of the Entrench event.
    RemoveOrder:
      type: object
      properties:
        by:
          description: In team play, the seat or seats that give the order.
          anyOf:
          - {$ref: '#/components/schemas/Seat'}
          - type: array
            items: {$ref: '#/components/schemas/Seat'}
            maxItems: 4
        unit: {$ref: '#/components/schemas/Unit'}
        space: {$ref: '#/components/schemas/SpaceOrReserve'}
        do: {type: string, const: remove}
      required: [do, space, unit]
      description: Removes a unit for War in Africa, or to clear an overstack.
    EndOrder:
      type: object
      properties:
        by:
          description: In team play, the seat or seats that give the order.
          anyOf:
          - {$ref: '#/components/schemas/Seat'}
          - type: array
            items: {$ref: '#/components/schemas/Seat'}
            maxItems: 4
        do: {type: string, const: end}
      required: [do]
      description: Closes an action or a side's replacement segment.
    SiegeOrder:
      type: object
      properties:
        by:
          description: In team play, the seat or seats that give the order.
          anyOf:
          - {$ref: '#/components/schemas/Seat'}
          - type: array
            items: {$ref: '#/components/schemas/Seat'}
            maxItems: 4
        do: {type: string, const: siege}
        space: {$ref: '#/components/schemas/Space'}
        roll: {description: 'The die as it shows; left out, it is not yet rolled.', type: integer, minimum: 1, maximum: 6}
      required: [do, space]
      description: The roll for one besieged fort.
    Side:
      type: string
      enum: [cp, ap]
    DrawOrder:
      type: object
      properties:
        by:
          description: In team play, the seat or seats that give the order.
          anyOf:
          - {$ref: '#/components/schemas/Seat'}
          - type: array
            items: {$ref: '#/components/schemas/Seat'}
            maxItems: 4
        do: {type: string, const: draw}
        side: {$ref: '#/components/schemas/Side'}
        discard:
          type: array
          items: {$ref: '#/components/schemas/Card'}
          maxItems: 130
        cards:
          description: Null leaves the hand unknown; left out, a seed draws them.
          anyOf:
          - type: array
            items: {$ref: '#/components/schemas/Card'}
            maxItems: 130
          - {type: 'null'}
      required: [do, side]
      description: One side's discards and draw.
    Order:
      description: Told apart by `do`.
      oneOf:
      - {$ref: '#/components/schemas/MandatesOrder'}
      - {$ref: '#/components/schemas/PlayOrder'}
      - {$ref: '#/components/schemas/OfferPeaceOrder'}
      - {$ref: '#/components/schemas/ActivateOrder'}
      - {$ref: '#/components/schemas/MoveOrder'}
      - {$ref: '#/components/schemas/EntrenchOrder'}
      - {$ref: '#/components/schemas/AttackOrder'}
      - {$ref: '#/components/schemas/SrOrder'}
      - {$ref: '#/components/schemas/PlaceOrder'}
      - {$ref: '#/components/schemas/FlipOrder'}
      - {$ref: '#/components/schemas/RebuildOrder'}
      - {$ref: '#/components/schemas/DigOrder'}
      - {$ref: '#/components/schemas/RemoveOrder'}
      - {$ref: '#/components/schemas/EndOrder'}
      - {$ref: '#/components/schemas/SiegeOrder'}
      - {$ref: '#/components/schemas/DrawOrder'}
      discriminator:
        propertyName: do
        mapping: {mandates: '#/components/schemas/MandatesOrder', play: '#/components/schemas/PlayOrder', offer_peace: '#/components/schemas/OfferPeaceOrder',
          activate: '#/components/schemas/ActivateOrder', move: '#/components/schemas/MoveOrder', entrench: '#/components/schemas/EntrenchOrder',
          attack: '#/components/schemas/AttackOrder', sr: '#/components/schemas/SrOrder', place: '#/components/schemas/PlaceOrder',
          flip: '#/components/schemas/FlipOrder', rebuild: '#/components/schemas/RebuildOrder', dig: '#/components/schemas/DigOrder',
          remove: '#/components/schemas/RemoveOrder', end: '#/components/schemas/EndOrder', siege: '#/components/schemas/SiegeOrder',
          draw: '#/components/schemas/DrawOrder'}
    Problem:
      type: object
      properties:
        type: {type: string}
        title: {type: string}
        status: {type: integer}
        detail: {type: string, description: 'The cause, in words.'}
        code: {$ref: '#/components/schemas/ProblemCode'}
        field: {type: string, description: 'The field at fault, such as `position.units.sedan[1]`.'}
      required: [type, title, status, detail, code]
      description: A request that cannot be understood, or a fault in the referee (RFC 9457).
    ProblemCode:
      anyOf:
      - {$ref: '#/components/schemas/KnownProblemCode'}
      - {type: string}
    MapSpace:
      type: object
      properties:
        id: {$ref: '#/components/schemas/Space'}
        name: {type: string}
        aliases:
          type: array
          items: {type: string}
        x: {type: integer}
        y: {type: integer}
        nation:
          anyOf:
          - {type: string}
          - {type: 'null'}
          description: Null for an MEF beachhead.
        controller: {$ref: '#/components/schemas/Side', description: Unless a position's `control` says otherwise.}
        terrain: {type: string}
        fort: {type: integer, description: 'Its CF and LF, or 0.'}
        port:
          anyOf:
          - {$ref: '#/components/schemas/Side'}
          - {type: 'null'}
          description: The side that may use it.
        vp:
          type: array
          items: {type: string}
          description: 'The maps on which it is a VP space: `classic`, `historical`.'
        capital: {type: boolean}
        source: {type: boolean, description: Of supply.}
        near_east: {type: boolean}
      required: [id, name, aliases, x, y, nation, controller, terrain, fort, port, vp, capital, source, near_east]
      description: A space, with its place on a schematic map.
    MapLine:
      type: object
      properties:
        ends:
          type: array
          items: {$ref: '#/components/schemas/Space'}
        dashed: {type: boolean}
        only:
          type: array
          items: {type: string}
          description: Who may use it; empty for everyone.
      required: [ends, dashed, only]
      description: A connection between two spaces.
    MapUnit:
      type: object
      properties:
        name: {$ref: '#/components/schemas/Unit'}
        title: {type: string}
        side: {$ref: '#/components/schemas/Side'}
        nation: {type: string}
        kind: {type: string, description: '`army` or `corps`.'}
        count: {type: integer, description: How many such counters there are.}
        full:
          type: array
          items: {type: integer}
          description: CF, LF and MF.
        reduced:
          type: array
          items: {type: integer}
          description: CF, LF and MF.
      required: [name, title, side, nation, kind, count, full, reduced]
      description: An army, or a kind of corps.
    Commitment:
      type: string
      enum: [mobilization, limited, total]
    RpPool:
      type: string
      enum: [GE, AH, TU, BU, FR, BR, RU, IT, US, A]
    MapCard:
      type: object
      properties:
        id: {$ref: '#/components/schemas/Card'}
        name: {type: string}
        side: {$ref: '#/components/schemas/Side'}
        deck: {$ref: '#/components/schemas/Commitment'}
        ops: {type: integer}
        sr: {type: integer}
        rp:
          type: object
          propertyNames: {$ref: '#/components/schemas/RpPool'}
          additionalProperties: {type: integer}
        war_status: {type: integer}
        starred: {type: boolean}
        optional: {type: boolean}
        combat: {type: boolean}
      required: [id, name, side, deck, ops, sr, rp, war_status, starred, optional, combat]
      description: A Strategy Card.
    MapTurn:
      type: object
      properties:
        turn: {type: integer}
        name: {type: string}
        year: {type: integer}
        season:
          anyOf:
          - {type: string}
          - {type: 'null'}
      required: [turn, name, year, season]
      description: A turn of the calendar.
    Scenario:
      type: string
      enum: [introductory, limited_war, campaign, historical, great_war]
    Option:
      type: string
      enum: [forward_corps, eight_card_hand, trench_retry, optional_cards, valiant, tournament, summary_rules, ap_team,
        cp_team]
    MapScenario:
      type: object
      properties:
        name: {$ref: '#/components/schemas/Scenario'}
        map: {type: string, description: Whose VP spaces it uses.}
        last_turn: {type: integer}
        implied_options:
          type: array
          items: {$ref: '#/components/schemas/Option'}
      required: [name, map, last_turn, implied_options]
      description: A scenario.
    Neutral:
      type: string
      enum: [TU, BU, IT, RO, GR, US]
    MapReply:
      type: object
      properties:
        spaces:
          type: array
          items: {$ref: '#/components/schemas/MapSpace'}
        lines:
          type: array
          items: {$ref: '#/components/schemas/MapLine'}
        units:
          type: array
          items: {$ref: '#/components/schemas/MapUnit'}
        cards:
          type: array
          items: {$ref: '#/components/schemas/MapCard'}
        turns:
          type: array
          items: {$ref: '#/components/schemas/MapTurn'}
        scenarios:
          type: array
          items: {$ref: '#/components/schemas/MapScenario'}
        options:
          type: array
          items: {$ref: '#/components/schemas/Option'}
        neutrals:
          type: array
          items: {$ref: '#/components/schemas/Neutral'}
          description: The nations that begin neutral.
        nations:
          type: object
          propertyNames: {type: string}
          additionalProperties: {type: string}
          description: Each code's name.
      required: [spaces, lines, units, cards, turns, scenarios, options, neutrals, nations]
      description: The facts that a tool needs to draw a position.
    Health:
      type: object
      properties:
        status: {type: string, const: ok}
        version: {type: string, description: 'The release, such as `1.0.0`.'}
      required: [status, version]
      description: The service is up.
    Phase:
      type: string
      enum: [mandates, action, siege, replacement, draw, over]
    Result:
      type: string
      enum: [cp, ap, draw]
    ActionKind:
      type: string
      enum: [ops, sr, rp, event, one_op, peace]
    WarStatus:
      type: object
      properties:
        cp: {type: integer, minimum: 0, maximum: 999}
        ap: {type: integer, minimum: 0, maximum: 999}
        combined: {description: 'Left out, the sum of the two.', type: integer, minimum: 0, maximum: 1998}
      description: The War Status markers.
    CpMandate:
      type: string
      enum: [AH, AH_IT, TU, GE]
    ApMandate:
      type: string
      enum: [FR, BR, IT, RU]
    Mandates:
      type: object
      properties:
        cp:
          anyOf:
          - {$ref: '#/components/schemas/CpMandate'}
          - {type: 'null'}
        ap:
          anyOf:
          - {$ref: '#/components/schemas/ApMandate'}
          - {type: 'null'}
      description: The Mandated Offensives that are still unmet.
    FortState:
      type: string
      enum: [destroyed, besieged]
    Beachhead:
      type: string
      enum: [mef1, mef2, mef3, mef4]
    Piles:
      type: object
      properties:
        hand:
          description: Null if it is unknown.
          anyOf:
          - type: array
            items: {$ref: '#/components/schemas/Card'}
            maxItems: 130
          - {type: 'null'}
        hand_size: {description: Of an unknown hand., type: integer, minimum: 0, maximum: 130}
        hands:
          description: In team play, the hand by seat.
          type: object
          propertyNames: {$ref: '#/components/schemas/Seat'}
          additionalProperties:
            type: array
            items: {$ref: '#/components/schemas/Card'}
            maxItems: 130
        face_up:
          type: array
          items: {$ref: '#/components/schemas/Card'}
          maxItems: 130
        discard:
          type: array
          items: {$ref: '#/components/schemas/Card'}
          maxItems: 130
        removed:
          type: array
          items: {$ref: '#/components/schemas/Card'}
          maxItems: 130
        swapped:
          description: The optional cards that the side chose.
          type: array
          items: {$ref: '#/components/schemas/Card'}
          maxItems: 130
      description: One side's cards. The draw pile is what these leave over.
    NearEastLimit:
      type: string
      enum: [br_sr, cp_sr, ru_sr, ru_move]
    Memo:
      type: object
      properties:
        near_east_used:
          description: This turn.
          type: array
          items: {$ref: '#/components/schemas/NearEastLimit'}
          maxItems: 400
        failed_entrench:
          description: Armies whose last roll to entrench failed (11.2.10).
          type: array
          items: {$ref: '#/components/schemas/Unit'}
          maxItems: 250
        lost_near_east:
          description: Armies that entered under 9.5.3.4.
          type: array
          items: {$ref: '#/components/schemas/Unit'}
          maxItems: 24
        tsar_fell_vp: {type: integer, minimum: -999, maximum: 999}
        high_seas_fleet_pending: {type: boolean}
        bid: {type: integer, minimum: -999, maximum: 999}
        sieges_rolled:
          description: This phase.
          type: array
          items: {$ref: '#/components/schemas/Space'}
          maxItems: 400
        reshuffle:
          description: Sides whose new cards and discards are shuffled in at this turn's draw.
          type: array
          items: {$ref: '#/components/schemas/Side'}
          maxItems: 400
        cards_used:
          description: Kept combat cards that were used this round.
          type: array
          items: {$ref: '#/components/schemas/Card'}
          maxItems: 400
        last_action:
          description: Under `summary_rules`, each side's last of the turn before.
          type: object
          propertyNames: {$ref: '#/components/schemas/Side'}
          additionalProperties: {$ref: '#/components/schemas/ActionKind'}
      description: The odds and ends that the rules remember, each left out when empty.
    ActionStage:
      type: string
      enum: [activate, move, entrench, attack]
    Action:
      type: object
      properties:
        side: {$ref: '#/components/schemas/Side'}
        as: {$ref: '#/components/schemas/ActionKind'}
        card: {$ref: '#/components/schemas/Card'}
        as_event: {description: The card was played as an event., type: boolean}
        points: {description: OPS or SR points left., type: integer, minimum: 0, maximum: 10}
        stage: {description: 'How far the Operations have got, if the action has any.', $ref: '#/components/schemas/ActionStage'}
        activated:
          type: object
          propertyNames: {$ref: '#/components/schemas/Space'}
          additionalProperties: {$ref: '#/components/schemas/Purpose'}
        paid:
          description: The OPS that each activation cost.
          type: object
          propertyNames: {$ref: '#/components/schemas/Space'}
          additionalProperties: {type: integer, minimum: 0, maximum: 10}
        moved_from:
          description: The stacks that have begun to move, in order. Only the last may go on.
          type: array
          items: {$ref: '#/components/schemas/Space'}
          maxItems: 400
        moved:
          description: Units that have moved, by where they ended.
          type: object
          propertyNames: {$ref: '#/components/schemas/Space'}
          additionalProperties:
            type: array
            items: {$ref: '#/components/schemas/Unit'}
            maxItems: 24
        ready:
          description: Activated units that have not yet acted.
          type: object
          propertyNames: {$ref: '#/components/schemas/Space'}
          additionalProperties:
            type: array
            items: {$ref: '#/components/schemas/Unit'}
            maxItems: 24
        idle:
          description: 'From `follow`: the stacks that may yet be activated, late or by using them.'
          type: object
          propertyNames: {$ref: '#/components/schemas/Space'}
          additionalProperties:
            type: array
            items: {$ref: '#/components/schemas/Unit'}
            maxItems: 24
        unsupplied:
          description: Units that were out of supply when their space was activated.
          type: object
          propertyNames: {$ref: '#/components/schemas/Space'}
          additionalProperties:
            type: array
            items: {$ref: '#/components/schemas/Unit'}
            maxItems: 24
        sud_army_used: {type: boolean}
        near_east_attack_used: {type: boolean}
        unsettled:
          description: Where stacking and sieges are judged when the moving is over.
          type: array
          items: {$ref: '#/components/schemas/Space'}
          maxItems: 400
        entrenched:
          description: Armies that have rolled to entrench.
          type: object
          propertyNames: {$ref: '#/components/schemas/Space'}
          additionalProperties:
            type: array
            items: {$ref: '#/components/schemas/Unit'}
            maxItems: 24
        attacked:
          description: Spaces that have been attacked.
          type: array
          items: {$ref: '#/components/schemas/Space'}
          maxItems: 400
        sallied:
          description: Besiegers that have attacked outwards.
          type: object
          propertyNames: {$ref: '#/components/schemas/Space'}
          additionalProperties:
            type: array
            items: {$ref: '#/components/schemas/Unit'}
            maxItems: 24
        retreated:
          description: Defenders that have retreated.
          type: object
          propertyNames: {$ref: '#/components/schemas/Space'}
          additionalProperties:
            type: array
            items: {$ref: '#/components/schemas/Unit'}
            maxItems: 24
        once_only_used: {description: The once-only part of Kerensky or Brusilov., type: boolean}
        redeployed:
          description: Units that have used SR.
          type: object
          propertyNames: {$ref: '#/components/schemas/SpaceOrReserve'}
          additionalProperties:
            type: array
            items: {$ref: '#/components/schemas/Unit'}
            maxItems: 24
        unplaced:
          description: The event's units that await a `place`.
          type: array
          items: {$ref: '#/components/schemas/Unit'}
          maxItems: 24
        placed:
          description: Units put down by a `place`.
          type: object
          propertyNames: {$ref: '#/components/schemas/SpaceOrReserve'}
          additionalProperties:
            type: array
            items: {$ref: '#/components/schemas/Unit'}
            maxItems: 24
        set_up:
          description: Units put down by the event itself.
          type: object
          propertyNames: {$ref: '#/components/schemas/SpaceOrReserve'}
          additionalProperties:
            type: array
            items: {$ref: '#/components/schemas/Unit'}
            maxItems: 24
        steps: {description: 'What the event has left to flip, dig or remove.', type: integer, minimum: 0, maximum: 20}
      required: [as, side]
      description: What has happened so far in the action under way. Send it back as it came; empty fields are left
        out.
    Position:
      type: object
      properties:
        $schema: {description: 'The address of its JSON Schema, for an editor.', type: string}
        comment: {description: For people. It is not read or returned., type: string}
        meta: {description: 'Any value, for your own program. It is not read or returned.'}
        format: {description: The version of this format., type: integer, minimum: 1, maximum: 1}
        scenario: {$ref: '#/components/schemas/Scenario'}
        options:
          description: Those that the scenario implies need not be listed.
          anyOf:
          - type: array
            items: {$ref: '#/components/schemas/Option'}
            maxItems: 400
          - {type: 'null'}
        turn: {type: integer, minimum: 1, maximum: 20}
        phase: {$ref: '#/components/schemas/Phase'}
        active:
          description: The side to act.
          anyOf:
          - {$ref: '#/components/schemas/Side'}
          - {type: 'null'}
        result:
          description: Once the phase is `over`.
          anyOf:
          - {$ref: '#/components/schemas/Result'}
          - {type: 'null'}
        actions:
          description: Each side's finished actions this turn.
          type: object
          propertyNames: {$ref: '#/components/schemas/Side'}
          additionalProperties:
            type: array
            items: {$ref: '#/components/schemas/ActionKind'}
            maxItems: 6
        vp: {type: integer, minimum: -999, maximum: 999}
        war_status: {$ref: '#/components/schemas/WarStatus'}
        commitment:
          type: object
          propertyNames: {$ref: '#/components/schemas/Side'}
          additionalProperties: {$ref: '#/components/schemas/Commitment'}
        entered:
          description: Nations that began neutral and are now at war.
          type: array
          items: {$ref: '#/components/schemas/Neutral'}
          maxItems: 400
        mandates: {$ref: '#/components/schemas/Mandates'}
        rp:
          description: Replacement points by pool; `A` is the Allied minors'.
          type: object
          propertyNames: {$ref: '#/components/schemas/RpPool'}
          additionalProperties: {type: number, minimum: 0, maximum: 999, multipleOf: 0.5}
        events:
          description: Each card played as an event, with the last turn on which it was.
          type: object
          propertyNames: {$ref: '#/components/schemas/Card'}
          additionalProperties: {type: integer, minimum: 1, maximum: 20}
        units:
          description: The units on the map, by space.
          type: object
          propertyNames: {$ref: '#/components/schemas/Space'}
          additionalProperties:
            type: array
            items: {$ref: '#/components/schemas/Unit'}
            maxItems: 24
        reserve:
          description: The Reserve Box.
          type: array
          items: {$ref: '#/components/schemas/Unit'}
          maxItems: 250
        eliminated:
          description: Units that can be rebuilt.
          type: array
          items: {$ref: '#/components/schemas/Unit'}
          maxItems: 250
        removed:
          description: Units that are gone for good.
          type: array
          items: {$ref: '#/components/schemas/Unit'}
          maxItems: 250
        control:
          description: The spaces that have changed hands.
          type: object
          propertyNames: {$ref: '#/components/schemas/Space'}
          additionalProperties: {$ref: '#/components/schemas/Side'}
        trenches:
          description: Each side's trenches, with their levels.
          type: object
          propertyNames: {$ref: '#/components/schemas/Side'}
          additionalProperties:
            type: object
            propertyNames: {$ref: '#/components/schemas/Space'}
            additionalProperties: {type: integer, minimum: 1, maximum: 2}
        forts:
          type: object
          propertyNames: {$ref: '#/components/schemas/Space'}
          additionalProperties: {$ref: '#/components/schemas/FortState'}
        beachhead:
          anyOf:
          - {$ref: '#/components/schemas/Beachhead'}
          - {type: 'null'}
        cards:
          type: object
          propertyNames: {$ref: '#/components/schemas/Side'}
          additionalProperties: {$ref: '#/components/schemas/Piles'}
        memo:
          anyOf:
          - {$ref: '#/components/schemas/Memo'}
          - {type: 'null'}
        action:
          anyOf:
          - {$ref: '#/components/schemas/Action'}
          - {type: 'null'}
      required: [scenario]
      description: A game at one moment. A field left out has its value at the start of the scenario.
    Code:
      anyOf:
      - {$ref: '#/components/schemas/KnownCode'}
      - {type: string}
    FoundAt:
      type: object
      properties:
        file: {type: integer}
        step: {type: integer}
      required: [file, step]
      description: Where a finding was.
    Violation:
      type: object
      properties:
        rule: {type: string, description: 'The 2022 rulebook''s number, or a card''s id.'}
        code: {$ref: '#/components/schemas/Code', description: 'Stable, for programs. A later release may add more.'}
        message: {type: string, description: A sentence that a player can act on.}
        brief: {type: string, description: 'The message without its advice to the reader, if it has any.'}
        doubt: {type: boolean, description: 'Of a warning: the play is legal only on an assumption, which it names.'}
        order: {type: integer, description: 'The order at fault, counted from 0.'}
        file: {type: integer, description: 'Among VASSAL files, the one at fault, counted from 0.'}
        step: {type: integer, description: 'In a log, the step at fault.'}
        line: {type: integer, description: 'In a text file of typed orders, the line at fault, counted from 1.'}
        settles: {$ref: '#/components/schemas/FoundAt', description: 'This warning replaces the finding there with
            its `rule`, spaces and units.'}
        spaces:
          type: array
          items: {$ref: '#/components/schemas/SpaceOrReserve'}
        units:
          type: array
          items: {$ref: '#/components/schemas/Unit'}
        mendable: {type: boolean, description: A further order of the same action could mend it.}
        seats:
          type: array
          items: {$ref: '#/components/schemas/Seat'}
          description: In team play, the seats that may give the order.
      required: [rule, code, message, spaces, units]
      description: A broken rule, or a warning.
    Status:
      type: string
      enum: [legal, illegal, incomplete]
    NeedsOption:
      anyOf:
      - type: array
        items:
          anyOf:
          - {$ref: '#/components/schemas/Card'}
          - {$ref: '#/components/schemas/Loss'}
          - {$ref: '#/components/schemas/Advance'}
          - {$ref: '#/components/schemas/Retreat'}
      - {$ref: '#/components/schemas/Flank'}
      - {$ref: '#/components/schemas/Loss'}
      - {type: boolean}
      - {type: integer}
      - {type: 'null'}
      description: A list for `cards`, `losses`, `retreat` and `advance`; a flank attempt; a step for `hold` and
        `restore`; yes or no; a die; or null, which declines.
    Needs:
      type: object
      properties:
        order: {type: integer, description: Counted from 0.}
        field: {type: string, description: Such as `losses.defender`.}
        side: {$ref: '#/components/schemas/Side', description: Who answers.}
        seats:
          type: array
          items: {$ref: '#/components/schemas/Seat'}
          description: In team play, the seats that may answer.
        cut_short: {type: boolean, description: There are too many answers to list; the rest are accepted too.}
        options:
          type: array
          items: {$ref: '#/components/schemas/NeedsOption'}
          description: Whole values for the field, one for each outcome. Empty for cards that `seat` may not see.
        labels:
          type: array
          items: {type: string}
          description: 'From apply and validate: each of `options` in words.'
        prompt: {type: string, description: 'From apply and validate: a heading for the options.'}
        text: {type: string, description: 'From apply and validate: a sentence that says which order waits, and
            for what.'}
      required: [order, field, side, options]
      description: A choice or a die that an order reached without an answer.
    ImportReply:
      type: object
      properties:
        warnings:
          type: array
          items: {$ref: '#/components/schemas/Violation'}
          description: Doubts, alerts, and what was assumed or corrected in reading the position.
        status: {$ref: '#/components/schemas/Status', description: Only if one of `orders` was not carried out;
            the answer is then for the moment before it.}
        needs:
          anyOf:
          - {$ref: '#/components/schemas/Needs'}
          - {type: 'null'}
        violations:
          type: array
          items: {$ref: '#/components/schemas/Violation'}
        position: {$ref: '#/components/schemas/Position', description: 'Of a log or a record, the last one.'}
      required: [warnings, position]
      description: What a file holds.
    Question:
      type: object
      properties:
        $schema:
          description: The address of its JSON Schema, for an editor.
          anyOf:
          - {type: string}
          - {type: 'null'}
        comment:
          description: For people. It is not read or returned.
          anyOf:
          - {type: string}
          - {type: 'null'}
        meta: {description: 'Any value, for your own program. It is not read or returned.'}
        format:
          description: The version of this format.
          anyOf:
          - {type: integer, minimum: 1, maximum: 1}
          - {type: 'null'}
        fields:
          description: 'The reply holds only these of its fields. A dot picks a part of a field, or of each entry
            of a list, as in `position.turn` or `warnings.code`. Beside `orders`, ask for `status` too: it tells
            if one was refused.'
          anyOf:
          - type: array
            items: {type: string, maxLength: 80}
            maxItems: 100
          - {type: 'null'}
        position:
          anyOf:
          - {$ref: '#/components/schemas/Position'}
          - {type: 'null'}
        game:
          description: From a reply of `play`, unchanged. It stands in place of a position.
          anyOf:
          - {type: string}
          - {type: 'null'}
        bookmark:
          description: From a reply of `follow`, unchanged. It stands in place of a position.
          anyOf:
          - {type: string}
          - {type: 'null'}
        orders:
          anyOf:
          - type: array
            items: {$ref: '#/components/schemas/Order'}
            maxItems: 25000
          - {type: 'null'}
        seed:
          description: Rolls and draws whatever the orders leave out.
          anyOf:
          - {type: integer, minimum: -9223372036854775807, maximum: 9223372036854775807}
          - {type: string, maxLength: 80}
          - {type: 'null'}
        free:
          description: The orders are moves, attacks or SR with no card or activations.
          anyOf:
          - {type: boolean}
          - {type: 'null'}
        hands:
          description: The sides whose hands are read from a VASSAL file.
          anyOf:
          - type: array
            items: {$ref: '#/components/schemas/Side'}
            maxItems: 2
          - {type: 'null'}
        seat:
          description: The reply holds only what this seat may know. In a two-player game it is `cp` or `ap`.
          anyOf:
          - {$ref: '#/components/schemas/Seat'}
          - {type: 'null'}
        scenario:
          description: In place of what the file or position says.
          anyOf:
          - {$ref: '#/components/schemas/Scenario'}
          - {type: 'null'}
        options:
          description: In place of what the file or position says.
          anyOf:
          - type: array
            items: {$ref: '#/components/schemas/Option'}
            maxItems: 400
          - {type: 'null'}
        phase:
          description: In place of what the file or position says.
          anyOf:
          - {$ref: '#/components/schemas/Phase'}
          - {type: 'null'}
        active:
          description: In place of what the file or position says.
          anyOf:
          - {$ref: '#/components/schemas/Side'}
          - {type: 'null'}
      additionalProperties: false
      description: A position or a saved file, and orders that are applied before the question is asked.
    QuestionUpload:
      type: object
      description: A saved file. An object or a list is written as JSON text, and a blank field is left out.
      properties:
        file: {type: string, format: binary, description: 'A VASSAL save or log, a position or record as JSON, or
            a text file of typed orders.'}
        module: {type: string, format: binary, description: 'Your own `.vmod`, for its geometry.'}
        game:
          type: string
          description: From a reply of `play`, unchanged. It stands in place of a position.
          examples: ['']
        bookmark:
          type: string
          description: From a reply of `follow`, unchanged. It stands in place of a position.
          examples: ['']
        orders:
          type: string
          examples: ['']
        seed:
          type: string
          description: Rolls and draws whatever the orders leave out.
          examples: ['']
        free:
          type: string
          description: The orders are moves, attacks or SR with no card or activations.
          examples: ['']
        seat:
          type: string
          description: The reply holds only what this seat may know. In a two-player game it is `cp` or `ap`.
          examples: ['']
      required: [file]
    Stage:
      type: object
      properties:
        track: {type: string, description: '`us_entry` or `russian_capitulation`.'}
        name: {type: string, description: The track's.}
        stage: {type: string, description: The box in which its marker belongs.}
        reached: {type: integer, description: How many boxes the marker has moved from its first.}
        next_card:
          anyOf:
          - {$ref: '#/components/schemas/Card'}
          - {type: 'null'}
          description: The next event; null at the end of the track.
        needs:
          type: array
          items: {type: string}
          description: What the next step needs, as sentences.
      required: [track, name, stage, reached, next_card, needs]
      description: How far US Entry or Russian Capitulation has gone.
    Holders:
      type: object
      properties:
        cp:
          type: array
          items: {$ref: '#/components/schemas/Space'}
        ap:
          type: array
          items: {$ref: '#/components/schemas/Space'}
        neutral:
          type: array
          items: {$ref: '#/components/schemas/Space'}
          description: The spaces that neutrality closes.
      required: [cp, ap, neutral]
      description: Who holds the map. Each space is in exactly one list.
    Verdict:
      type: string
      enum: [legal, illegal, unverified]
    MarkerGesture:
      type: object
      properties:
        do:
          type: string
          enum: [mark, turn]
        marker:
          type: string
          enum: [control, trench, destroyed, beachhead]
        space: {$ref: '#/components/schemas/Space'}
        side:
          type: string
          enum: [cp, ap]
        level: {type: integer, description: 0 takes the marker off.}
        turn: {type: integer}
      required: [do]
      description: A `mark` or a `turn`, as `follow` takes it.
    Correction:
      type: object
      properties:
        what:
          type: string
          enum: [vp, war_status, rp, mandate, turn, control, trench, fort, beachhead]
        message: {type: string, description: 'What it should show, and why.'}
        spaces:
          type: array
          items: {$ref: '#/components/schemas/Space'}
        gestures:
          type: array
          items: {$ref: '#/components/schemas/MarkerGesture'}
          description: Those that would put it right. A track has none.
      required: [what, message, spaces, gestures]
      description: A track or marker that does not show what the play gives. It breaks no rule.
    VpItem:
      type: object
      properties:
        vp: {type: integer}
        reason: {type: string}
      required: [vp, reason]
      description: One item of the VP total.
    LedgerRoll:
      type: object
      properties:
        side: {$ref: '#/components/schemas/Side'}
        stake:
          type: string
          enum: [attack, defence, flank, trench, siege, other]
        die: {type: integer}
        turn: {type: integer}
        round: {type: integer}
        space: {$ref: '#/components/schemas/Space'}
        gives:
          type: array
          items: {type: integer}
          description: For each face, the Loss Number, or 1 for a success.
      required: [side, stake, die, turn]
      description: One die.
    PlayLedger:
      type: object
      properties:
        rolls:
          type: array
          items: {$ref: '#/components/schemas/LedgerRoll'}
          description: Only the dice that the input shows.
        scores:
          type: array
          items: {$ref: '#/components/schemas/VpItem'}
          description: The VPs, but for those of spaces.
        dug:
          type: array
          items: {$ref: '#/components/schemas/Side'}
          description: A side for each trench that was dug with a die at a table.
      required: [rolls, scores, dug]
      description: What `review` needs of some play.
    MovedEffect:
      type: object
      properties:
        kind: {type: string, const: moved}
        units:
          type: array
          items: {$ref: '#/components/schemas/Unit'}
        path:
          type: array
          items: {$ref: '#/components/schemas/SpaceOrReserve'}
        text: {type: string}
      required: [kind, units, path, text]
      description: The units go from the first space of `path` to its last.
    AdvancedEffect:
      type: object
      properties:
        kind: {type: string, const: advanced}
        units:
          type: array
          items: {$ref: '#/components/schemas/Unit'}
        path:
          type: array
          items: {$ref: '#/components/schemas/SpaceOrReserve'}
        text: {type: string}
      required: [kind, units, path, text]
      description: The units advance after a combat, from the first space of `path` to its last.
    RetreatedEffect:
      type: object
      properties:
        kind: {type: string, const: retreated}
        unit: {$ref: '#/components/schemas/Unit'}
        path:
          type: array
          items: {$ref: '#/components/schemas/SpaceOrReserve'}
        text: {type: string}
      required: [kind, unit, path, text]
      description: One unit retreats from the first space of `path` to its last.
    RedeployedEffect:
      type: object
      properties:
        kind: {type: string, const: redeployed}
        unit: {$ref: '#/components/schemas/Unit'}
        path:
          type: array
          items: {$ref: '#/components/schemas/SpaceOrReserve'}
        by_sea: {type: boolean}
        text: {type: string}
      required: [kind, unit, path, by_sea, text]
      description: One unit goes by SR. Either end of `path` may be the Reserve Box.
    PlacedEffect:
      type: object
      properties:
        kind: {type: string, const: placed}
        unit: {$ref: '#/components/schemas/Unit'}
        space: {$ref: '#/components/schemas/SpaceOrReserve'}
        text: {type: string}
      required: [kind, unit, space, text]
      description: A new unit comes onto the map or into the Reserve Box.
    SetUpEffect:
      type: object
      properties:
        kind: {type: string, const: set_up}
        units:
          type: array
          items: {$ref: '#/components/schemas/Unit'}
        space: {$ref: '#/components/schemas/SpaceOrReserve'}
        text: {type: string}
      required: [kind, units, space, text]
      description: A neutral's units take their places.
    StepLostEffect:
      type: object
      properties:
        kind: {type: string, const: step_lost}
        unit: {$ref: '#/components/schemas/Unit'}
        space: {$ref: '#/components/schemas/SpaceOrReserve'}
        text: {type: string}
      required: [kind, unit, space, text]
      description: A full-strength unit is reduced in a combat. A reduced unit that loses a step is eliminated instead.
    FlippedEffect:
      type: object
      properties:
        kind: {type: string, const: flipped}
        unit: {$ref: '#/components/schemas/Unit'}
        space: {$ref: '#/components/schemas/SpaceOrReserve'}
        becomes: {$ref: '#/components/schemas/Unit'}
        rps: {type: number}
        text: {type: string}
      required: [kind, unit, space, becomes, rps, text]
      description: A unit is turned over, for RPs or by an event.
    Cause:
      type: string
      enum: [combat, no_retreat, retreat_cut_short, already_retreated, attrition, overstack, interned]
    EliminatedEffect:
      type: object
      properties:
        kind: {type: string, const: eliminated}
        unit: {$ref: '#/components/schemas/Unit'}
        space: {$ref: '#/components/schemas/SpaceOrReserve'}
        cause: {$ref: '#/components/schemas/Cause'}
        replacement:
          anyOf:
          - {$ref: '#/components/schemas/Unit'}
          - {type: 'null'}
        text: {type: string}
      required: [kind, unit, space, cause, replacement, text]
      description: A unit goes to the eliminated box, and any replacement comes from the Reserve Box.
    GoneForGoodEffect:
      type: object
      properties:
        kind: {type: string, const: gone_for_good}
        unit: {$ref: '#/components/schemas/Unit'}
        reason: {type: string}
        space:
          anyOf:
          - {$ref: '#/components/schemas/SpaceOrReserve'}
          - {type: 'null'}
        text: {type: string}
      required: [kind, unit, reason, space, text]
      description: 'A unit leaves the game: from `space`, or else from the eliminated box.'
    StepRestoredEffect:
      type: object
      properties:
        kind: {type: string, const: step_restored}
        unit: {$ref: '#/components/schemas/Unit'}
        space: {$ref: '#/components/schemas/SpaceOrReserve'}
        replacement:
          anyOf:
          - {$ref: '#/components/schemas/Unit'}
          - {type: 'null'}
        was_gone_for_good: {type: boolean}
        text: {type: string}
      required: [kind, unit, space, replacement, was_gone_for_good, text]
      description: 'Withdrawal undoes a step. `unit` is named as it stands again.


        If it is reduced it comes back from a box, and its replacement returns to the Reserve Box.'
    RebuiltEffect:
      type: object
      properties:
        kind: {type: string, const: rebuilt}
        unit: {$ref: '#/components/schemas/Unit'}
        space: {$ref: '#/components/schemas/SpaceOrReserve'}
        rps: {type: number}
        text: {type: string}
      required: [kind, unit, space, rps, text]
      description: A unit comes back from the eliminated box. It is named as it now stands.
    ControlChangedEffect:
      type: object
      properties:
        kind: {type: string, const: control_changed}
        space: {$ref: '#/components/schemas/SpaceOrReserve'}
        side: {$ref: '#/components/schemas/Side'}
        text: {type: string}
      required: [kind, space, side, text]
      description: A space changes hands. The passing control of the ANA is not reported (11.1.15).
    TrenchBuiltEffect:
      type: object
      properties:
        kind: {type: string, const: trench_built}
        space: {$ref: '#/components/schemas/SpaceOrReserve'}
        side: {$ref: '#/components/schemas/Side'}
        level: {type: integer}
        text: {type: string}
      required: [kind, space, side, level, text]
      description: The side now has a trench of this level, by a roll, by the Entrench event or as a neutral sets
        up.
    TrenchCapturedEffect:
      type: object
      properties:
        kind: {type: string, const: trench_captured}
        space: {$ref: '#/components/schemas/SpaceOrReserve'}
        side: {$ref: '#/components/schemas/Side'}
        level: {type: integer}
        text: {type: string}
      required: [kind, space, side, level, text]
      description: '`side` takes an enemy trench. At level 0 none is left.'
    FortDestroyedEffect:
      type: object
      properties:
        kind: {type: string, const: fort_destroyed}
        space: {$ref: '#/components/schemas/SpaceOrReserve'}
        text: {type: string}
      required: [kind, space, text]
      description: The fort falls.
    BeachheadChangedEffect:
      type: object
      properties:
        kind: {type: string, const: beachhead_changed}
        space: {$ref: '#/components/schemas/SpaceOrReserve'}
        held: {type: boolean}
        text: {type: string}
      required: [kind, space, held, text]
      description: The beachhead is opened or lost.
    AttackDeclaredEffect:
      type: object
      properties:
        kind: {type: string, const: attack_declared}
        side: {$ref: '#/components/schemas/Side'}
        target: {$ref: '#/components/schemas/SpaceOrReserve'}
        attackers:
          type: object
          propertyNames: {$ref: '#/components/schemas/SpaceOrReserve'}
          additionalProperties:
            type: array
            items: {$ref: '#/components/schemas/Unit'}
        defenders:
          type: array
          items: {$ref: '#/components/schemas/Unit'}
        fort: {type: integer}
        text: {type: string}
      required: [kind, side, target, attackers, defenders, fort, text]
      description: A combat begins. The attackers are listed by space.
    GreatRetreatBegunEffect:
      type: object
      properties:
        kind: {type: string, const: great_retreat_begun}
        target: {$ref: '#/components/schemas/SpaceOrReserve'}
        text: {type: string}
      required: [kind, target, text]
      description: The Russians leave before the combat.
    FlankTriedEffect:
      type: object
      properties:
        kind: {type: string, const: flank_tried}
        pin: {$ref: '#/components/schemas/SpaceOrReserve'}
        roll:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        modifier: {type: integer}
        succeeded: {type: boolean}
        text: {type: string}
      required: [kind, pin, roll, modifier, succeeded, text]
      description: The attacker tries a flank attack. There is no roll if a card makes the attempt succeed.
    CardUsedEffect:
      type: object
      properties:
        kind: {type: string, const: card_used}
        side: {$ref: '#/components/schemas/Side'}
        card: {$ref: '#/components/schemas/Card'}
        text: {type: string}
      required: [kind, side, card, text]
      description: A card is used in the combat.
    CardsTakenBackEffect:
      type: object
      properties:
        kind: {type: string, const: cards_taken_back}
        side: {$ref: '#/components/schemas/Side'}
        cards:
          type: array
          items: {$ref: '#/components/schemas/Card'}
        text: {type: string}
      required: [kind, side, cards, text]
      description: The attack is called off, and the cards count as unplayed.
    CardKeptEffect:
      type: object
      properties:
        kind: {type: string, const: card_kept}
        card: {$ref: '#/components/schemas/Card'}
        text: {type: string}
      required: [kind, card, text]
      description: The card stays face up.
    NoFireEffect:
      type: object
      properties:
        kind: {type: string, const: no_fire}
        target: {$ref: '#/components/schemas/SpaceOrReserve'}
        reason: {type: string}
        text: {type: string}
      required: [kind, target, reason, text]
      description: The combat ends before a die is rolled.
    Reason:
      type: object
      properties:
        value: {type: integer}
        reason: {type: string}
      required: [value, reason]
      description: One of some numbers that add up.
    FiredEffect:
      type: object
      properties:
        kind: {type: string, const: fired}
        side: {$ref: '#/components/schemas/Side'}
        target: {$ref: '#/components/schemas/SpaceOrReserve'}
        strength: {type: integer}
        table:
          type: string
          enum: [army, corps]
        column: {type: string}
        shifts:
          type: array
          items: {$ref: '#/components/schemas/Reason'}
        modifiers:
          type: array
          items: {$ref: '#/components/schemas/Reason'}
        roll: {type: integer}
        loss_number: {type: integer}
        text: {type: string}
      required: [kind, side, target, strength, table, column, shifts, modifiers, roll, loss_number, text]
      description: One side fires in the combat. The column is after its shifts, and the roll is before its modifiers.
    CombatDecidedEffect:
      type: object
      properties:
        kind: {type: string, const: combat_decided}
        target: {$ref: '#/components/schemas/SpaceOrReserve'}
        winner:
          anyOf:
          - {$ref: '#/components/schemas/Side'}
          - {type: 'null'}
        higher: {type: integer}
        lower: {type: integer}
        text: {type: string}
      required: [kind, target, winner, higher, lower, text]
      description: The two Loss Numbers decide the combat. A tie has no winner.
    StoodFastEffect:
      type: object
      properties:
        kind: {type: string, const: stood_fast}
        target: {$ref: '#/components/schemas/SpaceOrReserve'}
        free: {type: boolean}
        text: {type: string}
      required: [kind, target, free, text]
      description: The defenders cancel their retreat.
    MandateRolledEffect:
      type: object
      properties:
        kind: {type: string, const: mandate_rolled}
        turn: {type: integer}
        side: {$ref: '#/components/schemas/Side'}
        roll: {type: integer}
        mandate:
          anyOf:
          - {type: string}
          - {type: 'null'}
        text: {type: string}
      required: [kind, turn, side, roll, mandate, text]
      description: The side rolls for its mandated offensive, and may get none.
    MandateMetEffect:
      type: object
      properties:
        kind: {type: string, const: mandate_met}
        side: {$ref: '#/components/schemas/Side'}
        mandate: {type: string}
        text: {type: string}
      required: [kind, side, mandate, text]
      description: The attack meets the side's mandated offensive.
    Use:
      type: string
      enum: [ops, sr, rp, event, one_op, peace]
    ActionBegunEffect:
      type: object
      properties:
        kind: {type: string, const: action_begun}
        round: {type: integer}
        side: {$ref: '#/components/schemas/Side'}
        use: {$ref: '#/components/schemas/Use'}
        card:
          anyOf:
          - {$ref: '#/components/schemas/Card'}
          - {type: 'null'}
        text: {type: string}
      required: [kind, round, side, use, card, text]
      description: A card is played, the automatic operation is taken, or peace is offered.
    CardLentEffect:
      type: object
      properties:
        kind: {type: string, const: card_lent}
        seat: {type: string}
        use: {$ref: '#/components/schemas/Use'}
        text: {type: string}
      required: [kind, seat, use, text]
      description: In team play, the action's card comes from the partner's hand.
    ActivatedEffect:
      type: object
      properties:
        kind: {type: string, const: activated}
        space: {$ref: '#/components/schemas/SpaceOrReserve'}
        purpose: {$ref: '#/components/schemas/Purpose'}
        cost: {type: integer}
        text: {type: string}
      required: [kind, space, purpose, cost, text]
      description: A space is activated, at a cost in OPS.
    TrenchRolledEffect:
      type: object
      properties:
        kind: {type: string, const: trench_rolled}
        unit: {$ref: '#/components/schemas/Unit'}
        space: {$ref: '#/components/schemas/SpaceOrReserve'}
        roll: {type: integer}
        modifier: {type: integer}
        level:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        text: {type: string}
      required: [kind, unit, space, roll, modifier, level, text]
      description: An army rolls to entrench. There is no `level` if the roll failed.
    FreeTrenchUsedEffect:
      type: object
      properties:
        kind: {type: string, const: free_trench_used}
        space: {$ref: '#/components/schemas/SpaceOrReserve'}
        text: {type: string}
      required: [kind, space, text]
      description: The Entrench event's trench is placed.
    SiegeRolledEffect:
      type: object
      properties:
        kind: {type: string, const: siege_rolled}
        space: {$ref: '#/components/schemas/SpaceOrReserve'}
        roll: {type: integer}
        modifier: {type: integer}
        succeeded: {type: boolean}
        text: {type: string}
      required: [kind, space, roll, modifier, succeeded, text]
      description: A besieged fort is rolled for, and falls or holds.
    PeaceRefusedEffect:
      type: object
      properties:
        kind: {type: string, const: peace_refused}
        side: {$ref: '#/components/schemas/Side'}
        roll: {type: integer}
        text: {type: string}
      required: [kind, side, roll, text]
      description: The side refuses the peace terms.
    EventRolledEffect:
      type: object
      properties:
        kind: {type: string, const: event_rolled}
        card: {$ref: '#/components/schemas/Card'}
        roll: {type: integer}
        text: {type: string}
      required: [kind, card, roll, text]
      description: An event's own die is rolled.
    OpsGainedEffect:
      type: object
      properties:
        kind: {type: string, const: ops_gained}
        points: {type: integer}
        text: {type: string}
      required: [kind, points, text]
      description: An event's action goes on as Operations.
    HandShownEffect:
      type: object
      properties:
        kind: {type: string, const: hand_shown}
        side: {$ref: '#/components/schemas/Side'}
        text: {type: string}
      required: [kind, side, text]
      description: The side shows its hand. The cards are not named, since effects may be shown to anyone.
    NationEnteredEffect:
      type: object
      properties:
        kind: {type: string, const: nation_entered}
        nation: {type: string}
        text: {type: string}
      required: [kind, nation, text]
      description: A neutral enters the war.
    GreeksPlacedEffect:
      type: object
      properties:
        kind: {type: string, const: greeks_placed}
        text: {type: string}
      required: [kind, text]
      description: The Greek corps are placed, and stay neutral.
    BarredFromNearEastEffect:
      type: object
      properties:
        kind: {type: string, const: barred_from_near_east}
        unit: {$ref: '#/components/schemas/Unit'}
        text: {type: string}
      required: [kind, unit, text]
      description: A Near East army enters as an ordinary one.
    SpacesCutOffEffect:
      type: object
      properties:
        kind: {type: string, const: spaces_cut_off}
        side: {$ref: '#/components/schemas/Side'}
        spaces:
          type: array
          items: {$ref: '#/components/schemas/SpaceOrReserve'}
        text: {type: string}
      required: [kind, side, spaces, text]
      description: Attrition takes these spaces from the side. A change of control follows for each.
    VpChangedEffect:
      type: object
      properties:
        kind: {type: string, const: vp_changed}
        change: {type: integer}
        total: {type: integer}
        reason: {type: string}
        space:
          anyOf:
          - {$ref: '#/components/schemas/SpaceOrReserve'}
          - {type: 'null'}
        text: {type: string}
      required: [kind, change, total, reason, space, text]
      description: The VP marker moves. There is a `space` only if a VP space changed hands.
    WarStatusRoseEffect:
      type: object
      properties:
        kind: {type: string, const: war_status_rose}
        side: {$ref: '#/components/schemas/Side'}
        total: {type: integer}
        combined: {type: integer}
        text: {type: string}
      required: [kind, side, total, combined, text]
      description: The side's war status rises, and the combined one with it.
    CommitmentRoseEffect:
      type: object
      properties:
        kind: {type: string, const: commitment_rose}
        side: {$ref: '#/components/schemas/Side'}
        commitment: {$ref: '#/components/schemas/Commitment'}
        text: {type: string}
      required: [kind, side, commitment, text]
      description: The side reaches Limited or Total War.
    RpsRecordedEffect:
      type: object
      properties:
        kind: {type: string, const: rps_recorded}
        pools:
          type: object
          propertyNames: {type: string}
          additionalProperties: {type: number}
        text: {type: string}
      required: [kind, pools, text]
      description: A card adds these RPs to each pool.
    RpsAdjustedEffect:
      type: object
      properties:
        kind: {type: string, const: rps_adjusted}
        pool: {type: string}
        change: {type: number}
        total: {type: number}
        reason: {type: string}
        text: {type: string}
      required: [kind, pool, change, total, reason, text]
      description: A pool gets a bonus or a cut as the Replacement Phase opens.
    CardsDrawnEffect:
      type: object
      properties:
        kind: {type: string, const: cards_drawn}
        side: {$ref: '#/components/schemas/Side'}
        discarded:
          type: array
          items: {$ref: '#/components/schemas/Card'}
        reshuffled: {type: boolean}
        number:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        text: {type: string}
      required: [kind, side, discarded, reshuffled, number, text]
      description: The side draws. The cards are not named, and there is no `number` if the size of the hand is
        unknown.
    BidCountedEffect:
      type: object
      properties:
        kind: {type: string, const: bid_counted}
        bid: {type: integer}
        total: {type: integer}
        text: {type: string}
      required: [kind, bid, total, text]
      description: The bid is added to the final total.
    GameEndedEffect:
      type: object
      properties:
        kind: {type: string, const: game_ended}
        result: {$ref: '#/components/schemas/Result'}
        reason: {type: string}
        text: {type: string}
      required: [kind, result, reason, text]
      description: The game is over.
    Effect:
      oneOf:
      - {$ref: '#/components/schemas/MovedEffect'}
      - {$ref: '#/components/schemas/AdvancedEffect'}
      - {$ref: '#/components/schemas/RetreatedEffect'}
      - {$ref: '#/components/schemas/RedeployedEffect'}
      - {$ref: '#/components/schemas/PlacedEffect'}
      - {$ref: '#/components/schemas/SetUpEffect'}
      - {$ref: '#/components/schemas/StepLostEffect'}
      - {$ref: '#/components/schemas/FlippedEffect'}
      - {$ref: '#/components/schemas/EliminatedEffect'}
      - {$ref: '#/components/schemas/GoneForGoodEffect'}
      - {$ref: '#/components/schemas/StepRestoredEffect'}
      - {$ref: '#/components/schemas/RebuiltEffect'}
      - {$ref: '#/components/schemas/ControlChangedEffect'}
      - {$ref: '#/components/schemas/TrenchBuiltEffect'}
      - {$ref: '#/components/schemas/TrenchCapturedEffect'}
      - {$ref: '#/components/schemas/FortDestroyedEffect'}
      - {$ref: '#/components/schemas/BeachheadChangedEffect'}
      - {$ref: '#/components/schemas/AttackDeclaredEffect'}
      - {$ref: '#/components/schemas/GreatRetreatBegunEffect'}
      - {$ref: '#/components/schemas/FlankTriedEffect'}
      - {$ref: '#/components/schemas/CardUsedEffect'}
      - {$ref: '#/components/schemas/CardsTakenBackEffect'}
      - {$ref: '#/components/schemas/CardKeptEffect'}
      - {$ref: '#/components/schemas/NoFireEffect'}
      - {$ref: '#/components/schemas/FiredEffect'}
      - {$ref: '#/components/schemas/CombatDecidedEffect'}
      - {$ref: '#/components/schemas/StoodFastEffect'}
      - {$ref: '#/components/schemas/MandateRolledEffect'}
      - {$ref: '#/components/schemas/MandateMetEffect'}
      - {$ref: '#/components/schemas/ActionBegunEffect'}
      - {$ref: '#/components/schemas/CardLentEffect'}
      - {$ref: '#/components/schemas/ActivatedEffect'}
      - {$ref: '#/components/schemas/TrenchRolledEffect'}
      - {$ref: '#/components/schemas/FreeTrenchUsedEffect'}
      - {$ref: '#/components/schemas/SiegeRolledEffect'}
      - {$ref: '#/components/schemas/PeaceRefusedEffect'}
      - {$ref: '#/components/schemas/EventRolledEffect'}
      - {$ref: '#/components/schemas/OpsGainedEffect'}
      - {$ref: '#/components/schemas/HandShownEffect'}
      - {$ref: '#/components/schemas/NationEnteredEffect'}
      - {$ref: '#/components/schemas/GreeksPlacedEffect'}
      - {$ref: '#/components/schemas/BarredFromNearEastEffect'}
      - {$ref: '#/components/schemas/SpacesCutOffEffect'}
      - {$ref: '#/components/schemas/VpChangedEffect'}
      - {$ref: '#/components/schemas/WarStatusRoseEffect'}
      - {$ref: '#/components/schemas/CommitmentRoseEffect'}
      - {$ref: '#/components/schemas/RpsRecordedEffect'}
      - {$ref: '#/components/schemas/RpsAdjustedEffect'}
      - {$ref: '#/components/schemas/CardsDrawnEffect'}
      - {$ref: '#/components/schemas/BidCountedEffect'}
      - {$ref: '#/components/schemas/GameEndedEffect'}
      discriminator:
        propertyName: kind
        mapping: {moved: '#/components/schemas/MovedEffect', advanced: '#/components/schemas/AdvancedEffect', retreated: '#/components/schemas/RetreatedEffect',
          redeployed: '#/components/schemas/RedeployedEffect', placed: '#/components/schemas/PlacedEffect', set_up: '#/components/schemas/SetUpEffect',
          step_lost: '#/components/schemas/StepLostEffect', flipped: '#/components/schemas/FlippedEffect', eliminated: '#/components/schemas/EliminatedEffect',
          gone_for_good: '#/components/schemas/GoneForGoodEffect', step_restored: '#/components/schemas/StepRestoredEffect',
          rebuilt: '#/components/schemas/RebuiltEffect', control_changed: '#/components/schemas/ControlChangedEffect',
          trench_built: '#/components/schemas/TrenchBuiltEffect', trench_captured: '#/components/schemas/TrenchCapturedEffect',
          fort_destroyed: '#/components/schemas/FortDestroyedEffect', beachhead_changed: '#/components/schemas/BeachheadChangedEffect',
          attack_declared: '#/components/schemas/AttackDeclaredEffect', great_retreat_begun: '#/components/schemas/GreatRetreatBegunEffect',
          flank_tried: '#/components/schemas/FlankTriedEffect', card_used: '#/components/schemas/CardUsedEffect',
          cards_taken_back: '#/components/schemas/CardsTakenBackEffect', card_kept: '#/components/schemas/CardKeptEffect',
          no_fire: '#/components/schemas/NoFireEffect', fired: '#/components/schemas/FiredEffect', combat_decided: '#/components/schemas/CombatDecidedEffect',
          stood_fast: '#/components/schemas/StoodFastEffect', mandate_rolled: '#/components/schemas/MandateRolledEffect',
          mandate_met: '#/components/schemas/MandateMetEffect', action_begun: '#/components/schemas/ActionBegunEffect',
          card_lent: '#/components/schemas/CardLentEffect', activated: '#/components/schemas/ActivatedEffect', trench_rolled: '#/components/schemas/TrenchRolledEffect',
          free_trench_used: '#/components/schemas/FreeTrenchUsedEffect', siege_rolled: '#/components/schemas/SiegeRolledEffect',
          peace_refused: '#/components/schemas/PeaceRefusedEffect', event_rolled: '#/components/schemas/EventRolledEffect',
          ops_gained: '#/components/schemas/OpsGainedEffect', hand_shown: '#/components/schemas/HandShownEffect',
          nation_entered: '#/components/schemas/NationEnteredEffect', greeks_placed: '#/components/schemas/GreeksPlacedEffect',
          barred_from_near_east: '#/components/schemas/BarredFromNearEastEffect', spaces_cut_off: '#/components/schemas/SpacesCutOffEffect',
          vp_changed: '#/components/schemas/VpChangedEffect', war_status_rose: '#/components/schemas/WarStatusRoseEffect',
          commitment_rose: '#/components/schemas/CommitmentRoseEffect', rps_recorded: '#/components/schemas/RpsRecordedEffect',
          rps_adjusted: '#/components/schemas/RpsAdjustedEffect', cards_drawn: '#/components/schemas/CardsDrawnEffect',
          bid_counted: '#/components/schemas/BidCountedEffect', game_ended: '#/components/schemas/GameEndedEffect'}
    LoggedAction:
      type: object
      properties:
        side:
          anyOf:
          - {$ref: '#/components/schemas/Side'}
          - {type: 'null'}
          description: Null for the end of a turn.
        turn: {type: integer}
        round:
          anyOf:
          - {type: integer}
          - {type: 'null'}
          description: The Action Round, from 1; null outside one.
        summary: {type: string}
        sentences:
          type: array
          items: {type: string}
          description: The sentences of `summary`. The first can serve as a headline.
        lines:
          type: array
          items: {type: string}
          description: What happened, in players' words.
        first_step: {type: integer, description: 'Where it begins, as VASSAL counts the log''s steps.'}
        last_step: {type: integer}
        file: {type: integer, description: 'The file in which it begins, counted from 0.'}
        last_file: {type: integer}
        orders:
          type: array
          items: {$ref: '#/components/schemas/Order'}
          description: What its player is taken to have done.
        violations:
          type: array
          items: {$ref: '#/components/schemas/Violation'}
        fire:
          type: array
          items: {$ref: '#/components/schemas/Effect'}
          description: A `fired` effect for each fire whose die the table shows.
        ledger: {$ref: '#/components/schemas/PlayLedger'}
        position: {$ref: '#/components/schemas/Position', description: After it.}
        settled: {type: boolean, description: No later step can change how it is read.}
      required: [side, turn, round, summary, sentences, lines, first_step, last_step, file, last_file, orders, violations,
        fire, ledger, position, settled]
      description: One action, or one other phase, of a log.
    OwedLoss:
      type: object
      properties:
        unit: {$ref: '#/components/schemas/Unit'}
        space: {$ref: '#/components/schemas/Space'}
        replacement:
          anyOf:
          - {$ref: '#/components/schemas/Unit'}
          - {type: 'null'}
      required: [unit]
      description: One step, as in the `losses` of an attack.
    Owed:
      type: object
      properties:
        kind:
          type: string
          enum: [roll, losses, retreat, advance, placement, mending, elimination, fort, choice]
        side: {$ref: '#/components/schemas/Side'}
        message: {type: string}
        text: {type: string, description: 'The message, after the side that owes it.'}
        target:
          anyOf:
          - {$ref: '#/components/schemas/Space'}
          - {type: 'null'}
          description: The space that was attacked, if this is part of a combat at a known space.
        units:
          type: array
          items: {$ref: '#/components/schemas/Unit'}
        spaces:
          type: array
          items: {$ref: '#/components/schemas/SpaceOrReserve'}
          description: Where the units are or, for a retreat or a placement, where they may end.
        choices:
          type: array
          items:
            type: array
            items: {$ref: '#/components/schemas/OwedLoss'}
          description: Each legal way of taking the losses.
        labels:
          type: array
          items: {type: string}
          description: Each of `choices` in words.
        length: {type: integer, description: 'Of a retreat, in spaces.'}
      required: [kind, side, message, text, target, units, spaces, labels]
      description: Something that a side still has to do.
    Now:
      type: object
      properties:
        side:
          anyOf:
          - {$ref: '#/components/schemas/Side'}
          - {type: 'null'}
          description: Who does something next.
        points_left:
          anyOf:
          - {type: integer}
          - {type: 'null'}
          description: Null if no action is under way, or its card is not shown.
        message: {type: string, description: For the player.}
        to_mail:
          anyOf:
          - {type: string}
          - {type: 'null'}
          description: A sentence that says who mails next.
        owed:
          type: array
          items: {$ref: '#/components/schemas/Owed'}
        fire:
          type: array
          items: {$ref: '#/components/schemas/Effect'}
          description: The `fired` effects of the last action.
      required: [side, points_left, message, to_mail, owed, fire]
      description: Where the play stands.
    ValidateReply:
      type: object
      properties:
        warnings:
          type: array
          items: {$ref: '#/components/schemas/Violation'}
          description: Doubts, alerts, and what was assumed or corrected in reading the position.
        status: {$ref: '#/components/schemas/Status', description: Only if one of `orders` was not carried out;
            the answer is then for the moment before it.}
        needs:
          anyOf:
          - {$ref: '#/components/schemas/Needs'}
          - {type: 'null'}
        violations:
          type: array
          items: {$ref: '#/components/schemas/Violation'}
        stages:
          type: array
          items: {$ref: '#/components/schemas/Stage'}
          description: US Entry and Russian Capitulation, in the last position.
        holders: {$ref: '#/components/schemas/Holders', description: In the last position.}
        action_round:
          anyOf:
          - {type: integer}
          - {type: 'null'}
          description: Of the last position, from 1; null outside the Action Phase.
        valid: {type: boolean, description: True only if the `verdict` is `legal`.}
        verdict: {$ref: '#/components/schemas/Verdict', description: '`unverified`: no broken rule was found, but
            some play was not judged.'}
        unjudged:
          type: array
          items: {$ref: '#/components/schemas/Violation'}
          description: The play that was not judged, and where it is. No other list repeats it.
        unchecked:
          type: array
          items: {$ref: '#/components/schemas/Violation'}
          description: What the input does not show, such as dice that are kept elsewhere.
        corrections:
          type: array
          items: {$ref: '#/components/schemas/Correction'}
          description: All that stand after the last step. Only play at a table has any.
        position: {$ref: '#/components/schemas/Position', description: 'The last one. After play at a table, its
            tracks and markers are the referee''s.'}
        out_of_supply:
          type: object
          propertyNames: {$ref: '#/components/schemas/Space'}
          additionalProperties:
            type: array
            items: {$ref: '#/components/schemas/Unit'}
            maxItems: 24
          description: In the last position.
        caveats: {type: string, description: 'What to tell beside the verdict, such as `2 doubts, 1 marker to correct.`'}
        note: {type: string, description: 'A few polite lines of plain text for the other player, to paste into
            a mail.'}
        vp:
          type: array
          items: {$ref: '#/components/schemas/VpItem'}
          description: The VP total, item by item; not for a log.
        log:
          type: array
          items: {type: string}
          description: For a record, what happened.
        ledger: {$ref: '#/components/schemas/PlayLedger', description: For a record or typed orders.}
        start: {$ref: '#/components/schemas/Position', description: 'For a log, two saves or typed orders, the first
            position.'}
        orders:
          type: array
          items: {$ref: '#/components/schemas/Order'}
          description: Beside `start`, what the players are taken to have done.
        actions:
          type: array
          items: {$ref: '#/components/schemas/LoggedAction'}
          description: For a log or two saves.
        now: {$ref: '#/components/schemas/Now', description: 'For a log, two saves or gestures.'}
      required: [warnings, violations, stages, holders, action_round, valid, verdict, unjudged, unchecked, corrections,
        position, out_of_supply]
      description: Every fault that is certain, and every doubt.
    ValidateRequest:
      type: object
      properties:
        $schema:
          description: The address of its JSON Schema, for an editor.
          anyOf:
          - {type: string}
          - {type: 'null'}
        comment:
          description: For people. It is not read or returned.
          anyOf:
          - {type: string}
          - {type: 'null'}
        meta: {description: 'Any value, for your own program. It is not read or returned.'}
        format:
          description: The version of this format.
          anyOf:
          - {type: integer, minimum: 1, maximum: 1}
          - {type: 'null'}
        fields:
          description: 'The reply holds only these of its fields. A dot picks a part of a field, or of each entry
            of a list, as in `position.turn` or `warnings.code`. Beside `orders`, ask for `status` too: it tells
            if one was refused.'
          anyOf:
          - type: array
            items: {type: string, maxLength: 80}
            maxItems: 100
          - {type: 'null'}
        position:
          anyOf:
          - {$ref: '#/components/schemas/Position'}
          - {type: 'null'}
        game:
          description: From a reply of `play`, unchanged. It stands in place of a position.
          anyOf:
          - {type: string}
          - {type: 'null'}
        bookmark:
          description: From a reply of `follow`, unchanged. It stands in place of a position.
          anyOf:
          - {type: string}
          - {type: 'null'}
        orders:
          anyOf:
          - type: array
            items: {$ref: '#/components/schemas/Order'}
            maxItems: 25000
          - {type: 'null'}
        seed:
          description: Rolls and draws whatever the orders leave out.
          anyOf:
          - {type: integer, minimum: -9223372036854775807, maximum: 9223372036854775807}
          - {type: string, maxLength: 80}
          - {type: 'null'}
        free:
          description: The orders are moves, attacks or SR with no card or activations.
          anyOf:
          - {type: boolean}
          - {type: 'null'}
        hands:
          description: The sides whose hands are read from a VASSAL file.
          anyOf:
          - type: array
            items: {$ref: '#/components/schemas/Side'}
            maxItems: 2
          - {type: 'null'}
        seat:
          description: The reply holds only what this seat may know. In a two-player game it is `cp` or `ap`.
          anyOf:
          - {$ref: '#/components/schemas/Seat'}
          - {type: 'null'}
        scenario:
          description: In place of what the file or position says.
          anyOf:
          - {$ref: '#/components/schemas/Scenario'}
          - {type: 'null'}
        options:
          description: In place of what the file or position says.
          anyOf:
          - type: array
            items: {$ref: '#/components/schemas/Option'}
            maxItems: 400
          - {type: 'null'}
        phase:
          description: In place of what the file or position says.
          anyOf:
          - {$ref: '#/components/schemas/Phase'}
          - {type: 'null'}
        active:
          description: In place of what the file or position says.
          anyOf:
          - {$ref: '#/components/schemas/Side'}
          - {type: 'null'}
      additionalProperties: false
      description: A position, a record, or VASSAL files.
    ValidateUpload:
      type: object
      description: A saved file. An object or a list is written as JSON text, and a blank field is left out.
      properties:
        file: {type: string, format: binary, description: Repeat this field for several logs in sequence.}
        module: {type: string, format: binary, description: 'Your own `.vmod`, for its geometry.'}
        before: {type: string, format: binary, description: 'The earlier of two saves, or the file from which typed
            orders start.'}
        game:
          type: string
          description: From a reply of `play`, unchanged. It stands in place of a position.
          examples: ['']
        bookmark:
          type: string
          description: From a reply of `follow`, unchanged. It stands in place of a position.
          examples: ['']
        orders:
          type: string
          examples: ['']
        seed:
          type: string
          description: Rolls and draws whatever the orders leave out.
          examples: ['']
        free:
          type: string
          description: The orders are moves, attacks or SR with no card or activations.
          examples: ['']
        seat:
          type: string
          description: The reply holds only what this seat may know. In a two-player game it is `cp` or `ap`.
          examples: ['']
      required: [file]
    SpaceOrBox:
      type: string
      enum: [london, cherbourg, caen, rennes, nantes, la-rochelle, bordeaux, poitiers, tours, le-mans, le-havre,
        rouen, orleans, st-amand, paris, amiens, calais, ostend, cambrai, chateau-thierry, melun, nevers, lyon,
        avignon, marseilles, nice, grenoble, dijon, bar-le-duc, sedan, brussels, antwerp, liege, verdun, nancy,
        belfort, turin, mulhouse, strasbourg, metz, koblenz, aachen, essen, frankfurt, mannheim, stuttgart, wilhelmshaven,
        bremen, kassel, kiel, hamburg, hannover, erfurt, nuremberg, augsburg, innsbruck, trent, milan, genoa, verona,
        bologna, florence, viterbo, rome, naples, taranto, foggia, pescara, ancona, ravenna, venice, udine, asiago,
        maggiore, spittal, munich, regensburg, leipzig, berlin, rostock, stettin, cottbus, dresden, prague, kolin,
        linz, villach, trieste, graz, vienna, brun, olmutz, oppeln, breslau, posen, thorn, kolberg, danzig, konigsberg,
        tannenberg, plock, lodz, czestochowa, cracow, martin, budapest, pecs, zagreb, banja-luka, mostar, cetinje,
        tirana, valona, florina, larisa, athens, salonika, monastir, kavala, strumitsa, skopje, nis, valjevo, sarajevo,
        belgrade, novi-sad, timisvar, szeged, debrecen, miskolcz, gorlice, tarnow, ivangorod, warsaw, lomza, insterberg,
        memel, libau, szawli, riga, reval, pskov, petrograd, velikiye-luki, opochka, dvinsk, kovno, vilna, moldechno,
        polotsk, vitebsk, moscow, smolensk, orsha, roslavl, mogilev, minsk, gomel, slutsk, baranovichi, grodno,
        bialystok, brest-litovsk, pinsk, lublin, kovel, sarny, mozyr, chernigov, kharkov, kiev, zhitomir, rovno,
        lutsk, dubno, przemysl, lemberg, uzhgorod, stanislau, tarnopol, munkacs, czernowitz, kamenets-podolski,
        vinnitsa, belaya-tserkov, caucasus, uman, odessa, zhmerinka, jassy, schossburg, cluj, hermannstadt, kronstadt,
        targu-jiu, carte-de-arges, caracal, sofia, barlad, kishinev, ismail, galatz, ploesti, bucharest, constanta,
        varna, plevna, kazanlik, burgas, adrianople, philippoli, gallipoli, cana-kale, balikesir, izmir, mef1, mef2,
        mef3, constantinople, bursa, adapazari, eskidor, sinope, ankara, samsun, sivas, giresun, trebizond, erzingan,
        rize, batum, kars, poti, grozny, petrovsk, tbilisi, elizabethpol, baku, erivan, eleskirt, erzerum, dilman,
        tabriz, van, bitlis, diyarbakir, kharput, kayseri, konya, adana, aleppo, urfa, mardin, mosul, hamadan, kermanshah,
        kirkuk, damascus, beirut, mef4, nablus, amman, baghdad, kut, khorramabad, ahwaz, qurna, samawah, basra,
        an-nasiriya, arabia, medina, aqaba, beersheba, jerusalem, gaza, sinai, cairo, port-said, alexandria, libya,
        reserve, eliminated, removed, pool]
    DragGesture:
      type: object
      properties:
        do: {type: string, const: drag}
        units:
          type: array
          items: {$ref: '#/components/schemas/Unit'}
          minItems: 1
          maxItems: 24
        from: {$ref: '#/components/schemas/SpaceOrBox'}
        to: {$ref: '#/components/schemas/SpaceOrBox'}
      required: [do, from, to, units]
      description: Units go from one place to another. Those that leave `eliminated` or `pool` are named as they
        land.
    FlipGesture:
      type: object
      properties:
        do: {type: string, const: flip}
        unit: {$ref: '#/components/schemas/Unit'}
        space: {$ref: '#/components/schemas/SpaceOrReserve'}
      required: [do, space, unit]
      description: A unit is turned over. It is named as it was.
    CardGesture:
      type: object
      properties:
        do: {type: string, const: card}
        card: {$ref: '#/components/schemas/Card'}
        as:
          description: '`combat` each time that the card is used in one.'
          type: string
          enum: [ops, sr, rp, event, one_op, peace, combat]
        side: {$ref: '#/components/schemas/Side'}
      required: [do]
      additionalProperties: false
      description: A card is played. With no card, `as` says which kind of action `side` takes.
    DieGesture:
      type: object
      properties:
        do: {type: string, const: die}
        roll: {type: integer, minimum: 1, maximum: 6}
        side: {$ref: '#/components/schemas/Side'}
      required: [do, roll]
      additionalProperties: false
      description: A die is rolled, for any purpose.
    MarkGesture:
      type: object
      properties:
        do: {type: string, const: mark}
        marker:
          type: string
          enum: [move, attack, control, trench, destroyed, beachhead]
        space: {$ref: '#/components/schemas/Space'}
        side: {description: For `control` and `trench`., $ref: '#/components/schemas/Side'}
        level: {description: 'Of a trench; 1 if left out. 0 takes any marker off, except `control`.', type: integer,
          minimum: 0, maximum: 2}
        'off': {description: The marker is taken away. The space of a `control` marker goes back to the side that
            began with it., type: boolean}
      required: [do, marker, space]
      description: A marker is put in a space.
    AttackGesture:
      type: object
      properties:
        do: {type: string, const: attack}
        target: {$ref: '#/components/schemas/Space'}
        from:
          description: The attacking units, by space.
          type: object
          propertyNames: {$ref: '#/components/schemas/Space'}
          additionalProperties:
            type: array
            items: {$ref: '#/components/schemas/Unit'}
            minItems: 1
            maxItems: 24
          minProperties: 1
      required: [do, from, target]
      additionalProperties: false
      description: An attack is declared. Those units attack that space, and the next dice are for it.
    TurnGesture:
      type: object
      properties:
        do: {type: string, const: turn}
        turn: {type: integer, minimum: 1, maximum: 20}
      required: [do, turn]
      description: The turn marker is moved.
    DoneGesture:
      type: object
      properties:
        do: {type: string, const: done}
      required: [do]
      additionalProperties: false
      description: The player says that his action is over.
    UndoGesture:
      type: object
      properties:
        do: {type: string, const: undo}
      required: [do]
      additionalProperties: false
      description: Takes back the last gesture that stands.
    AgreeGesture:
      type: object
      properties:
        do: {type: string, const: agree}
        side: {description: 'Who says so, if only one player does.', $ref: '#/components/schemas/Side'}
      required: [do]
      additionalProperties: false
      description: Both players accept the board as it stands, with every slip so far.
    Board:
      type: object
      properties:
        $schema: {description: 'The address of its JSON Schema, for an editor.', type: string}
        comment: {description: For people. It is not read or returned., type: string}
        meta: {description: 'Any value, for your own program. It is not read or returned.'}
        format: {description: The version of this format., type: integer, minimum: 1, maximum: 1}
        scenario: {$ref: '#/components/schemas/Scenario'}
        options:
          description: Those that the scenario implies need not be listed.
          anyOf:
          - type: array
            items: {$ref: '#/components/schemas/Option'}
            maxItems: 400
          - {type: 'null'}
        turn: {type: integer, minimum: 1, maximum: 20}
        phase: {$ref: '#/components/schemas/Phase'}
        active:
          description: The side to act.
          anyOf:
          - {$ref: '#/components/schemas/Side'}
          - {type: 'null'}
        result:
          description: Once the phase is `over`.
          anyOf:
          - {$ref: '#/components/schemas/Result'}
          - {type: 'null'}
        actions:
          description: Each side's finished actions this turn.
          type: object
          propertyNames: {$ref: '#/components/schemas/Side'}
          additionalProperties:
            type: array
            items: {$ref: '#/components/schemas/ActionKind'}
            maxItems: 6
        vp: {type: integer, minimum: -999, maximum: 999}
        war_status: {$ref: '#/components/schemas/WarStatus'}
        commitment:
          type: object
          propertyNames: {$ref: '#/components/schemas/Side'}
          additionalProperties: {$ref: '#/components/schemas/Commitment'}
        entered:
          description: Nations that began neutral and are now at war.
          type: array
          items: {$ref: '#/components/schemas/Neutral'}
          maxItems: 400
        mandates: {$ref: '#/components/schemas/Mandates'}
        rp:
          description: Replacement points by pool; `A` is the Allied minors'.
          type: object
          propertyNames: {$ref: '#/components/schemas/RpPool'}
          additionalProperties: {type: number, minimum: 0, maximum: 999, multipleOf: 0.5}
        events:
          description: Each card played as an event, with the last turn on which it was.
          type: object
          propertyNames: {$ref: '#/components/schemas/Card'}
          additionalProperties: {type: integer, minimum: 1, maximum: 20}
        units:
          description: The units on the map, by space.
          type: object
          propertyNames: {$ref: '#/components/schemas/Space'}
          additionalProperties:
            type: array
            items: {$ref: '#/components/schemas/Unit'}
            maxItems: 24
        reserve:
          description: The Reserve Box.
          type: array
          items: {$ref: '#/components/schemas/Unit'}
          maxItems: 250
        eliminated:
          description: Units that can be rebuilt.
          type: array
          items: {$ref: '#/components/schemas/Unit'}
          maxItems: 250
        removed:
          description: Units that are gone for good.
          type: array
          items: {$ref: '#/components/schemas/Unit'}
          maxItems: 250
        control:
          description: The spaces that have changed hands.
          type: object
          propertyNames: {$ref: '#/components/schemas/Space'}
          additionalProperties: {$ref: '#/components/schemas/Side'}
        trenches:
          description: Each side's trenches, with their levels.
          type: object
          propertyNames: {$ref: '#/components/schemas/Side'}
          additionalProperties:
            type: object
            propertyNames: {$ref: '#/components/schemas/Space'}
            additionalProperties: {type: integer, minimum: 1, maximum: 2}
        forts:
          type: object
          propertyNames: {$ref: '#/components/schemas/Space'}
          additionalProperties: {$ref: '#/components/schemas/FortState'}
        beachhead:
          anyOf:
          - {$ref: '#/components/schemas/Beachhead'}
          - {type: 'null'}
        cards:
          type: object
          propertyNames: {$ref: '#/components/schemas/Side'}
          additionalProperties: {$ref: '#/components/schemas/Piles'}
        memo:
          anyOf:
          - {$ref: '#/components/schemas/Memo'}
          - {type: 'null'}
        action:
          anyOf:
          - {$ref: '#/components/schemas/Action'}
          - {type: 'null'}
      additionalProperties: false
      description: Some fields of a position. Its units, boxes, markers, turn and tracks are read, and the rest
        is passed over.
    BoardGesture:
      type: object
      properties:
        do: {type: string, const: board}
        position: {$ref: '#/components/schemas/Board'}
      required: [do, position]
      additionalProperties: false
      description: What now lies where, from a tool that reports nothing else.
    Gesture:
      oneOf:
      - {$ref: '#/components/schemas/DragGesture'}
      - {$ref: '#/components/schemas/FlipGesture'}
      - {$ref: '#/components/schemas/CardGesture'}
      - {$ref: '#/components/schemas/DieGesture'}
      - {$ref: '#/components/schemas/MarkGesture'}
      - {$ref: '#/components/schemas/AttackGesture'}
      - {$ref: '#/components/schemas/TurnGesture'}
      - {$ref: '#/components/schemas/DoneGesture'}
      - {$ref: '#/components/schemas/UndoGesture'}
      - {$ref: '#/components/schemas/AgreeGesture'}
      - {$ref: '#/components/schemas/BoardGesture'}
      discriminator:
        propertyName: do
        mapping: {drag: '#/components/schemas/DragGesture', flip: '#/components/schemas/FlipGesture', card: '#/components/schemas/CardGesture',
          die: '#/components/schemas/DieGesture', mark: '#/components/schemas/MarkGesture', attack: '#/components/schemas/AttackGesture',
          turn: '#/components/schemas/TurnGesture', done: '#/components/schemas/DoneGesture', undo: '#/components/schemas/UndoGesture',
          agree: '#/components/schemas/AgreeGesture', board: '#/components/schemas/BoardGesture'}
    Place:
      type: object
      properties:
        file: {type: integer}
        step: {type: integer}
      required: [file, step]
      description: A step of the play.
    Settled:
      type: object
      properties:
        violations: {type: integer}
        warnings: {type: integer}
        unchecked: {type: integer}
        unjudged: {type: integer}
      required: [violations, warnings, unchecked, unjudged]
      description: How many of the first findings in each list are final.
    FollowReply:
      type: object
      properties:
        warnings:
          type: array
          items: {$ref: '#/components/schemas/Violation'}
          description: Doubts, alerts, and what was assumed or corrected in reading the position.
        status: {$ref: '#/components/schemas/Status', description: Only if one of `orders` was not carried out;
            the answer is then for the moment before it.}
        needs:
          anyOf:
          - {$ref: '#/components/schemas/Needs'}
          - {type: 'null'}
        violations:
          type: array
          items: {$ref: '#/components/schemas/Violation'}
        stages:
          type: array
          items: {$ref: '#/components/schemas/Stage'}
          description: US Entry and Russian Capitulation, in the last position.
        holders: {$ref: '#/components/schemas/Holders', description: In the last position.}
        action_round:
          anyOf:
          - {type: integer}
          - {type: 'null'}
          description: Of the last position, from 1; null outside the Action Phase.
        valid: {type: boolean, description: True only if the `verdict` is `legal`.}
        verdict: {$ref: '#/components/schemas/Verdict', description: '`unverified`: no broken rule was found, but
            some play was not judged.'}
        unjudged:
          type: array
          items: {$ref: '#/components/schemas/Violation'}
          description: The play that was not judged, and where it is. No other list repeats it.
        unchecked:
          type: array
          items: {$ref: '#/components/schemas/Violation'}
          description: What the input does not show, such as dice that are kept elsewhere.
        corrections:
          type: array
          items: {$ref: '#/components/schemas/Correction'}
          description: All that stand after the last step. Only play at a table has any.
        position: {$ref: '#/components/schemas/Position', description: 'The last one. After play at a table, its
            tracks and markers are the referee''s.'}
        out_of_supply:
          type: object
          propertyNames: {$ref: '#/components/schemas/Space'}
          additionalProperties:
            type: array
            items: {$ref: '#/components/schemas/Unit'}
            maxItems: 24
          description: In the last position.
        caveats: {type: string, description: 'What to tell beside the verdict, such as `2 doubts, 1 marker to correct.`'}
        note: {type: string, description: 'A few polite lines of plain text for the other player, to paste into
            a mail.'}
        vp:
          type: array
          items: {$ref: '#/components/schemas/VpItem'}
          description: The VP total, item by item; not for a log.
        log:
          type: array
          items: {type: string}
          description: For a record, what happened.
        ledger: {$ref: '#/components/schemas/PlayLedger', description: For a record or typed orders.}
        start: {$ref: '#/components/schemas/Position', description: 'For a log, two saves or typed orders, the first
            position.'}
        orders:
          type: array
          items: {$ref: '#/components/schemas/Order'}
          description: Beside `start`, what the players are taken to have done.
        actions:
          type: array
          items: {$ref: '#/components/schemas/LoggedAction'}
          description: For a log or two saves.
        now: {$ref: '#/components/schemas/Now', description: 'For a log, two saves or gestures.'}
        bookmark: {type: string, description: Send it with the next request. Another release may refuse it.}
        since:
          anyOf:
          - {$ref: '#/components/schemas/Place'}
          - {type: 'null'}
          description: Forget what earlier replies said of the steps from here on.
        settled: {$ref: '#/components/schemas/Settled'}
        amended:
          type: array
          items: {$ref: '#/components/schemas/LoggedAction'}
          description: Actions of earlier replies, as they read now that a slip is put right.
      required: [warnings, violations, stages, holders, action_round, valid, verdict, unjudged, unchecked, corrections,
        position, out_of_supply, bookmark, since, settled, amended]
      description: '`verdict` and `valid` are for all the play so far; the lists, for the actions that this request
        touches.'
    FollowRequest:
      type: object
      properties:
        $schema:
          description: The address of its JSON Schema, for an editor.
          anyOf:
          - {type: string}
          - {type: 'null'}
        comment:
          description: For people. It is not read or returned.
          anyOf:
          - {type: string}
          - {type: 'null'}
        meta: {description: 'Any value, for your own program. It is not read or returned.'}
        format:
          description: The version of this format.
          anyOf:
          - {type: integer, minimum: 1, maximum: 1}
          - {type: 'null'}
        fields:
          description: 'The reply holds only these of its fields. A dot picks a part of a field, or of each entry
            of a list, as in `position.turn` or `warnings.code`. Beside `orders`, ask for `status` too: it tells
            if one was refused.'
          anyOf:
          - type: array
            items: {type: string, maxLength: 80}
            maxItems: 100
          - {type: 'null'}
        position:
          anyOf:
          - {$ref: '#/components/schemas/Position'}
          - {type: 'null'}
        game:
          description: From a reply of `play`, unchanged. It stands in place of a position.
          anyOf:
          - {type: string}
          - {type: 'null'}
        bookmark:
          description: From a reply of `follow`, unchanged. It stands in place of a position.
          anyOf:
          - {type: string}
          - {type: 'null'}
        orders:
          anyOf:
          - type: array
            items: {$ref: '#/components/schemas/Order'}
            maxItems: 25000
          - {type: 'null'}
        seed:
          description: Rolls and draws whatever the orders leave out.
          anyOf:
          - {type: integer, minimum: -9223372036854775807, maximum: 9223372036854775807}
          - {type: string, maxLength: 80}
          - {type: 'null'}
        free:
          description: The orders are moves, attacks or SR with no card or activations.
          anyOf:
          - {type: boolean}
          - {type: 'null'}
        hands:
          description: The sides whose hands are read from a VASSAL file.
          anyOf:
          - type: array
            items: {$ref: '#/components/schemas/Side'}
            maxItems: 2
          - {type: 'null'}
        seat:
          description: The reply holds only what this seat may know. In a two-player game it is `cp` or `ap`.
          anyOf:
          - {$ref: '#/components/schemas/Seat'}
          - {type: 'null'}
        scenario:
          description: In place of what the file or position says.
          anyOf:
          - {$ref: '#/components/schemas/Scenario'}
          - {type: 'null'}
        options:
          description: In place of what the file or position says.
          anyOf:
          - type: array
            items: {$ref: '#/components/schemas/Option'}
            maxItems: 400
          - {type: 'null'}
        phase:
          description: In place of what the file or position says.
          anyOf:
          - {$ref: '#/components/schemas/Phase'}
          - {type: 'null'}
        active:
          description: In place of what the file or position says.
          anyOf:
          - {$ref: '#/components/schemas/Side'}
          - {type: 'null'}
        gestures:
          description: Only those that are new.
          anyOf:
          - type: array
            items: {$ref: '#/components/schemas/Gesture'}
            maxItems: 25000
          - {type: 'null'}
        live:
          description: The last log is still being played, so a unit may be in the middle of its move.
          anyOf:
          - {type: boolean}
          - {type: 'null'}
        agreed:
          description: The players let all the play stand, as far as the end of the last file of this request.
          anyOf:
          - {type: boolean}
          - {type: 'null'}
        retell:
          description: Tell again the actions that are not yet settled, even if this request does not touch them.
          anyOf:
          - {type: boolean}
          - {type: 'null'}
      additionalProperties: false
      description: A position, VASSAL files or a bookmark; and the gestures that come after it, or after a bookmark,
        more files.
    FollowUpload:
      type: object
      description: A saved file. An object or a list is written as JSON text, and a blank field is left out.
      properties:
        file: {type: string, format: binary, description: Repeat this field for several logs in sequence.}
        module: {type: string, format: binary, description: 'Your own `.vmod`, for its geometry.'}
        before: {type: string, format: binary, description: 'The earlier of two saves, or the file from which typed
            orders start.'}
        game:
          type: string
          description: From a reply of `play`, unchanged. It stands in place of a position.
          examples: ['']
        bookmark:
          type: string
          description: From a reply of `follow`, unchanged. It stands in place of a position.
          examples: ['']
        orders:
          type: string
          examples: ['']
        seed:
          type: string
          description: Rolls and draws whatever the orders leave out.
          examples: ['']
        free:
          type: string
          description: The orders are moves, attacks or SR with no card or activations.
          examples: ['']
        seat:
          type: string
          description: The reply holds only what this seat may know. In a two-player game it is `cp` or `ap`.
          examples: ['']
        gestures:
          type: string
          description: Only those that are new.
          examples: ['']
        live:
          type: string
          description: The last log is still being played, so a unit may be in the middle of its move.
          examples: ['']
        agreed:
          type: string
          description: The players let all the play stand, as far as the end of the last file of this request.
          examples: ['']
        retell:
          type: string
          description: Tell again the actions that are not yet settled, even if this request does not touch them.
          examples: ['']
      required: [file]
    Refill:
      type: object
      properties:
        number:
          anyOf:
          - {type: integer}
          - {type: 'null'}
          description: Null if the size of its hand is unknown.
        certain:
          type: array
          items: {$ref: '#/components/schemas/Card'}
          description: The last of the old pile, drawn before a reshuffle.
        pile:
          type: array
          items: {$ref: '#/components/schemas/Card'}
          description: Where the others come from.
        reshuffled: {type: boolean}
      required: [number, certain, pile, reshuffled]
      description: What a side draws if it discards nothing.
    NextOrders:
      type: object
      properties:
        do:
          type: string
          enum: [mandates, play, offer_peace, activate, move, entrench, attack, sr, place, flip, rebuild, dig, remove,
            end, siege, draw]
        side:
          anyOf:
          - {$ref: '#/components/schemas/Side'}
          - {type: 'null'}
          description: Who gives it; null if either may.
        seats:
          type: array
          items: {$ref: '#/components/schemas/Seat'}
          description: In team play, any one of these gives it.
        orders:
          type: array
          items: {$ref: '#/components/schemas/Order'}
          description: Ready to send, but for dice and draws. Empty for a move, an attack or SR.
        units:
          type: object
          propertyNames: {$ref: '#/components/schemas/SpaceOrReserve'}
          additionalProperties:
            type: array
            items: {$ref: '#/components/schemas/Unit'}
          description: 'For those three, who may: ask `spaces/{space}/legal` where to.'
        discardable:
          type: array
          items: {$ref: '#/components/schemas/Card'}
          description: For a draw, the cards that may be discarded first.
        refill: {$ref: '#/components/schemas/Refill'}
      required: [do, side, orders]
      description: One kind of order that may come now.
    LegalReply:
      type: object
      properties:
        warnings:
          type: array
          items: {$ref: '#/components/schemas/Violation'}
          description: Doubts, alerts, and what was assumed or corrected in reading the position.
        status: {$ref: '#/components/schemas/Status', description: Only if one of `orders` was not carried out;
            the answer is then for the moment before it.}
        needs:
          anyOf:
          - {$ref: '#/components/schemas/Needs'}
          - {type: 'null'}
        violations:
          type: array
          items: {$ref: '#/components/schemas/Violation'}
        plays:
          type: object
          propertyNames: {$ref: '#/components/schemas/Card'}
          additionalProperties:
            type: array
            items: {$ref: '#/components/schemas/CardUse'}
          description: At the start of an action, each card's uses.
        next:
          type: array
          items: {$ref: '#/components/schemas/NextOrders'}
        no_target:
          type: array
          items: {$ref: '#/components/schemas/Space'}
          description: The spaces that `next` offers to activate for attack, but that have nothing to attack now.
      required: [warnings, plays, next, no_target]
      description: What may come next.
    Finding:
      type: object
      properties:
        rule: {type: string, maxLength: 4000}
        code: {type: string, maxLength: 4000}
        message: {type: string, maxLength: 4000}
        brief: {type: string, maxLength: 4000}
        doubt: {description: Whether the play is legal only on the assumption that this warning names., type: boolean}
        new: {description: Whether it is news. This overrides `first_file`., type: boolean}
        order: {type: integer, minimum: 0, maximum: 1000000000}
        file: {type: integer, minimum: 0, maximum: 1000000000}
        step: {type: integer, minimum: 0, maximum: 1000000000}
        spaces:
          description: Not used.
          type: array
          items: {type: string, maxLength: 4000}
          maxItems: 400
        units:
          description: Not used.
          type: array
          items: {type: string, maxLength: 4000}
          maxItems: 400
        seats:
          description: Not used.
          type: array
          items: {type: string, maxLength: 4000}
          maxItems: 400
        mendable: {description: Not used., type: boolean}
      required: [code, message, rule]
      additionalProperties: false
      description: A finding, as a reply gave it.
    ListedCorrection:
      type: object
      properties:
        message: {type: string, maxLength: 4000}
        what: {description: Not used., type: string, maxLength: 4000}
        gestures:
          description: Not used.
          type: array
          items: {$ref: '#/components/schemas/Gesture'}
          maxItems: 25000
        spaces:
          description: Not used.
          type: array
          items: {type: string, maxLength: 4000}
          maxItems: 400
      required: [message]
      additionalProperties: false
      description: A marker to correct, as a reply gave it.
    NoteReply:
      type: object
      properties:
        note: {type: string, description: 'A few polite lines of plain text, to paste into a mail.'}
      required: [note]
      description: What to write to the other player.
    NoteRequest:
      type: object
      properties:
        fields:
          description: 'The reply holds only these of its fields. A dot picks a part of a field, or of each entry
            of a list, as in `position.turn` or `warnings.code`. Beside `orders`, ask for `status` too: it tells
            if one was refused.'
          anyOf:
          - type: array
            items: {type: string, maxLength: 80}
            maxItems: 100
          - {type: 'null'}
        violations:
          type: array
          items: {$ref: '#/components/schemas/Finding'}
          maxItems: 5000
        warnings:
          anyOf:
          - type: array
            items: {$ref: '#/components/schemas/Finding'}
            maxItems: 5000
          - {type: 'null'}
        unjudged:
          anyOf:
          - type: array
            items: {$ref: '#/components/schemas/Finding'}
            maxItems: 5000
          - {type: 'null'}
        corrections:
          description: Those of the last reply.
          anyOf:
          - type: array
            items: {$ref: '#/components/schemas/ListedCorrection'}
            maxItems: 5000
          - {type: 'null'}
        files:
          description: The names of the game's files, in sequence.
          anyOf:
          - type: array
            items: {type: string, maxLength: 4000}
            maxItems: 5000
          - {type: 'null'}
        first_file:
          description: Findings in the files before this one have been told already.
          anyOf:
          - {type: integer, minimum: 0, maximum: 1000000000}
          - {type: 'null'}
      required: [violations]
      additionalProperties: false
      description: The findings of a whole game.
    LossNumbers:
      type: object
      properties:
        attacker_loss: {type: integer}
        defender_loss: {type: integer}
        p: {type: number}
      required: [attacker_loss, defender_loss, p]
      description: The Loss Numbers that each side suffers, and their chance.
    AttackChances:
      type: object
      properties:
        pin:
          anyOf:
          - {$ref: '#/components/schemas/Space'}
          - {type: 'null'}
          description: Null without a flank attempt.
        outcomes:
          type: array
          items: {$ref: '#/components/schemas/LossNumbers'}
          description: Their chances sum to 1.
        flank_succeeds:
          anyOf:
          - {type: number}
          - {type: 'null'}
        attacker_wins:
          anyOf:
          - {type: number}
          - {type: 'null'}
        defender_wins:
          anyOf:
          - {type: number}
          - {type: 'null'}
        tie:
          anyOf:
          - {type: number}
          - {type: 'null'}
        retreat:
          anyOf:
          - {type: number}
          - {type: 'null'}
          description: Some defenders survive, and must retreat or stand fast.
        defender_eliminated:
          anyOf:
          - {type: number}
          - {type: 'null'}
        fort_destroyed:
          anyOf:
          - {type: number}
          - {type: 'null'}
        advance:
          anyOf:
          - {type: number}
          - {type: 'null'}
          description: The space is cleared, and the attacker has units left that may enter it.
        forced_advance:
          anyOf:
          - {type: number}
          - {type: 'null'}
          description: As `advance`, but only where the defender cannot stand fast instead.
      required: [pin, outcomes, flank_succeeds, attacker_wins, defender_wins, tie, retreat, defender_eliminated,
        fort_destroyed, advance, forced_advance]
      description: The chances for one way of making the attack.
    FlankSpace:
      type: object
      properties:
        space: {$ref: '#/components/schemas/Space'}
        value: {type: integer}
        enemies:
          type: array
          items: {$ref: '#/components/schemas/Space'}
          description: The spaces next to it whose enemy units keep it from adding 1.
      required: [space, value, enemies]
      description: What one attacking space other than the pin adds to the flank roll.
    FireChange:
      type: string
      enum: [cancels_trench, cancels_trench_shifts, counts_as_trench, army_table, fires_first, flank_succeeds]
    CardChange:
      type: object
      properties:
        card: {$ref: '#/components/schemas/Card'}
        change: {$ref: '#/components/schemas/FireChange'}
      required: [card, change]
      description: What a card does to the fire, other than to its die.
    Shot:
      type: object
      properties:
        strength: {type: integer, description: With the CF of a fort.}
        parts:
          type: array
          items: {$ref: '#/components/schemas/Reason'}
          description: The CF of each unit and of the `fort`. They sum to `strength`.
        table:
          type: string
          enum: [army, corps]
        unshifted_column: {type: string, description: The column of `strength`.}
        shifts:
          type: array
          items: {$ref: '#/components/schemas/Reason'}
        column: {type: string, description: 'After its shifts, which stop at the ends of the table.'}
        modifiers:
          type: array
          items: {$ref: '#/components/schemas/Reason'}
        loss_numbers:
          type: array
          items: {type: integer}
          description: What it inflicts as the die shows 1 to 6.
      required: [strength, parts, table, unshifted_column, shifts, column, modifiers, loss_numbers]
      description: How a side's strength and column add up.
    FireAfterLosses:
      type: object
      properties:
        rolls:
          type: array
          items: {type: integer}
          description: The other side's dice that lead to it.
        fire:
          anyOf:
          - {$ref: '#/components/schemas/Shot'}
          - {type: 'null'}
          description: Null if nothing is left to fire.
      required: [rolls, fire]
      description: A side's fire once it has taken the losses that the odds assume.
    PlannedFire:
      type: object
      properties:
        strength: {type: integer, description: With the CF of a fort.}
        parts:
          type: array
          items: {$ref: '#/components/schemas/Reason'}
          description: The CF of each unit and of the `fort`. They sum to `strength`.
        table:
          type: string
          enum: [army, corps]
        unshifted_column: {type: string, description: The column of `strength`.}
        shifts:
          type: array
          items: {$ref: '#/components/schemas/Reason'}
        column: {type: string, description: 'After its shifts, which stop at the ends of the table.'}
        modifiers:
          type: array
          items: {$ref: '#/components/schemas/Reason'}
        loss_numbers:
          type: array
          items: {type: integer}
          description: What it inflicts as the die shows 1 to 6.
        side: {$ref: '#/components/schemas/Side'}
        changes:
          type: array
          items: {$ref: '#/components/schemas/CardChange'}
          description: By this side's cards.
        fires_second: {type: number, description: 'The chance that it fires as `after_losses` says, in the attack
            as ordered.'}
        after_losses:
          type: array
          items: {$ref: '#/components/schemas/FireAfterLosses'}
          description: Empty if no way of making the attack has this side fire second.
      required: [strength, parts, table, unshifted_column, shifts, column, modifiers, loss_numbers, side, changes,
        fires_second, after_losses]
      description: One side's fire, if it has taken no loss before it fires, and how it fires if it has.
    UsableCards:
      type: object
      properties:
        attacker:
          type: array
          items: {$ref: '#/components/schemas/Card'}
        defender:
          type: array
          items: {$ref: '#/components/schemas/Card'}
      required: [attacker, defender]
      description: The cards that each side could use in this combat, each taken alone. An unknown hand may hold
        any unseen card.
    TextTable:
      type: object
      properties:
        head:
          type: array
          items: {type: string}
          description: The titles of the columns.
        rows:
          type: array
          items:
            type: array
            items: {type: string}
          description: Each has a title, and then a cell for each column.
      required: [head, rows]
      description: A table that is ready to be shown.
    OddsWords:
      type: object
      properties:
        headline: {type: string}
        flank:
          anyOf:
          - {type: string}
          - {type: 'null'}
          description: What the flank attempt needs and why, or why there can be none.
        order:
          anyOf:
          - {type: string}
          - {type: 'null'}
          description: Who fires first. Null if neither side fires.
        chances: {$ref: '#/components/schemas/TextTable'}
        losses: {$ref: '#/components/schemas/TextTable', description: The chance of each Loss Number.}
        fire:
          anyOf:
          - {$ref: '#/components/schemas/TextTable'}
          - {type: 'null'}
          description: Each side's strength, column and modifiers. Null if neither side fires.
        by_die:
          anyOf:
          - {$ref: '#/components/schemas/TextTable'}
          - {type: 'null'}
          description: The Loss Number that each side inflicts for each roll.
        second_fire:
          anyOf:
          - {$ref: '#/components/schemas/TextTable'}
          - {type: 'null'}
          description: How a side fires after its losses. Null if neither can fire second.
        lines:
          type: array
          items: {type: string}
          description: '`fire`, `order` and `flank` as sentences, for a chat that has no tables.'
      required: [headline, flank, order, chances, losses, fire, by_die, second_fire, lines]
      description: The odds as a player reads them.
    OddsReply:
      type: object
      properties:
        pin:
          anyOf:
          - {$ref: '#/components/schemas/Space'}
          - {type: 'null'}
          description: Null without a flank attempt.
        outcomes:
          type: array
          items: {$ref: '#/components/schemas/LossNumbers'}
          description: Their chances sum to 1.
        flank_succeeds:
          anyOf:
          - {type: number}
          - {type: 'null'}
        attacker_wins:
          anyOf:
          - {type: number}
          - {type: 'null'}
        defender_wins:
          anyOf:
          - {type: number}
          - {type: 'null'}
        tie:
          anyOf:
          - {type: number}
          - {type: 'null'}
        retreat:
          anyOf:
          - {type: number}
          - {type: 'null'}
          description: Some defenders survive, and must retreat or stand fast.
        defender_eliminated:
          anyOf:
          - {type: number}
          - {type: 'null'}
        fort_destroyed:
          anyOf:
          - {type: number}
          - {type: 'null'}
        advance:
          anyOf:
          - {type: number}
          - {type: 'null'}
          description: The space is cleared, and the attacker has units left that may enter it.
        forced_advance:
          anyOf:
          - {type: number}
          - {type: 'null'}
          description: As `advance`, but only where the defender cannot stand fast instead.
        warnings:
          type: array
          items: {$ref: '#/components/schemas/Violation'}
          description: Doubts, alerts, and what was assumed or corrected in reading the position.
        status: {$ref: '#/components/schemas/Status', description: Only if one of `orders` was not carried out;
            the answer is then for the moment before it.}
        needs:
          anyOf:
          - {$ref: '#/components/schemas/Needs'}
          - {type: 'null'}
        violations:
          type: array
          items: {$ref: '#/components/schemas/Violation'}
        legal: {type: boolean}
        without_flank:
          anyOf:
          - {$ref: '#/components/schemas/AttackChances'}
          - {type: 'null'}
        with_flank:
          anyOf:
          - {$ref: '#/components/schemas/AttackChances'}
          - {type: 'null'}
          description: From the order's `pin`, or else the best.
        no_flank:
          type: array
          items: {$ref: '#/components/schemas/Violation'}
          description: Why a legal attack allows no flank attempt.
        flank_modifier:
          anyOf:
          - {type: integer}
          - {type: 'null'}
          description: To the roll of `with_flank`; null if there is no roll.
        flank_needs:
          anyOf:
          - {type: integer}
          - {type: 'null'}
          description: The lowest die with which `with_flank` succeeds; null if there is no roll.
        flank_spaces:
          type: array
          items: {$ref: '#/components/schemas/FlankSpace'}
          description: Their values sum to `flank_modifier`.
        fire:
          type: array
          items: {$ref: '#/components/schemas/PlannedFire'}
          description: The attacker's, then the defender's. Empty if no die would be rolled.
        usable_cards: {$ref: '#/components/schemas/UsableCards'}
        assumptions:
          type: array
          items: {type: string}
        words:
          anyOf:
          - {$ref: '#/components/schemas/OddsWords'}
          - {type: 'null'}
          description: Null for an illegal attack.
      required: [pin, outcomes, flank_succeeds, attacker_wins, defender_wins, tie, retreat, defender_eliminated,
        fort_destroyed, advance, forced_advance, warnings, violations, legal, without_flank, with_flank, no_flank,
        flank_modifier, flank_needs, flank_spaces, fire, usable_cards, assumptions, words]
      description: The chances of the attack as it was ordered. An illegal attack has no outcomes, and its chances
        are null.
    OddsRequest:
      type: object
      properties:
        $schema:
          description: The address of its JSON Schema, for an editor.
          anyOf:
          - {type: string}
          - {type: 'null'}
        comment:
          description: For people. It is not read or returned.
          anyOf:
          - {type: string}
          - {type: 'null'}
        meta: {description: 'Any value, for your own program. It is not read or returned.'}
        format:
          description: The version of this format.
          anyOf:
          - {type: integer, minimum: 1, maximum: 1}
          - {type: 'null'}
        fields:
          description: 'The reply holds only these of its fields. A dot picks a part of a field, or of each entry
            of a list, as in `position.turn` or `warnings.code`. Beside `orders`, ask for `status` too: it tells
            if one was refused.'
          anyOf:
          - type: array
            items: {type: string, maxLength: 80}
            maxItems: 100
          - {type: 'null'}
        position:
          anyOf:
          - {$ref: '#/components/schemas/Position'}
          - {type: 'null'}
        game:
          description: From a reply of `play`, unchanged. It stands in place of a position.
          anyOf:
          - {type: string}
          - {type: 'null'}
        bookmark:
          description: From a reply of `follow`, unchanged. It stands in place of a position.
          anyOf:
          - {type: string}
          - {type: 'null'}
        orders:
          anyOf:
          - type: array
            items: {$ref: '#/components/schemas/Order'}
            maxItems: 25000
          - {type: 'null'}
        seed:
          description: Rolls and draws whatever the orders leave out.
          anyOf:
          - {type: integer, minimum: -9223372036854775807, maximum: 9223372036854775807}
          - {type: string, maxLength: 80}
          - {type: 'null'}
        free:
          description: The orders are moves, attacks or SR with no card or activations.
          anyOf:
          - {type: boolean}
          - {type: 'null'}
        hands:
          description: The sides whose hands are read from a VASSAL file.
          anyOf:
          - type: array
            items: {$ref: '#/components/schemas/Side'}
            maxItems: 2
          - {type: 'null'}
        seat:
          description: The reply holds only what this seat may know. In a two-player game it is `cp` or `ap`.
          anyOf:
          - {$ref: '#/components/schemas/Seat'}
          - {type: 'null'}
        scenario:
          description: In place of what the file or position says.
          anyOf:
          - {$ref: '#/components/schemas/Scenario'}
          - {type: 'null'}
        options:
          description: In place of what the file or position says.
          anyOf:
          - type: array
            items: {$ref: '#/components/schemas/Option'}
            maxItems: 400
          - {type: 'null'}
        phase:
          description: In place of what the file or position says.
          anyOf:
          - {$ref: '#/components/schemas/Phase'}
          - {type: 'null'}
        active:
          description: In place of what the file or position says.
          anyOf:
          - {$ref: '#/components/schemas/Side'}
          - {type: 'null'}
        order: {description: 'Only its declaration, pinning space and cards are read.', $ref: '#/components/schemas/AttackOrder'}
      required: [order]
      additionalProperties: false
      description: A position, and an attack without its dice.
    OddsUpload:
      type: object
      description: A saved file. An object or a list is written as JSON text, and a blank field is left out.
      properties:
        file: {type: string, format: binary, description: 'A VASSAL save or log, a position or record as JSON, or
            a text file of typed orders.'}
        module: {type: string, format: binary, description: 'Your own `.vmod`, for its geometry.'}
        game:
          type: string
          description: From a reply of `play`, unchanged. It stands in place of a position.
          examples: ['']
        bookmark:
          type: string
          description: From a reply of `follow`, unchanged. It stands in place of a position.
          examples: ['']
        orders:
          type: string
          examples: ['']
        seed:
          type: string
          description: Rolls and draws whatever the orders leave out.
          examples: ['']
        free:
          type: string
          description: The orders are moves, attacks or SR with no card or activations.
          examples: ['']
        seat:
          type: string
          description: The reply holds only what this seat may know. In a two-player game it is `cp` or `ap`.
          examples: ['']
        order:
          type: string
          description: Only its declaration, pinning space and cards are read.
          examples: ['{"do": "attack", "target": "sedan", "from": {"koblenz": ["GE2", "GE3"], "metz": ["GE4"]}}']
      required: [file, order]
    Join:
      type: object
      properties:
        start: {description: A checksum of its first board., type: integer, minimum: 0, maximum: 4294967295}
        end: {description: And of its last., type: integer, minimum: 0, maximum: 4294967295}
        start_marks: {description: A checksum of the action chart and the tracks at its start., type: integer, minimum: 0,
          maximum: 4294967295}
        end_marks: {description: And at its end., type: integer, minimum: 0, maximum: 4294967295}
        play:
          description: Of each step that changes something.
          type: array
          items: {type: integer, minimum: 0, maximum: 4294967295}
          maxItems: 20000
        boards:
          description: Of the boards that it passes through.
          type: array
          items: {type: integer, minimum: 0, maximum: 4294967295}
          maxItems: 500
        turn: {description: At its start., type: integer, minimum: 0, maximum: 999}
        actions: {description: On the action chart at its start., type: integer, minimum: 0, maximum: 9999}
        saved: {description: 'The file''s own date, in milliseconds since 1970; 0 if it has none.', type: integer,
          minimum: 0, maximum: 1000000000000000}
        is_log: {type: boolean}
        damaged: {description: Steps may be missing from its end., type: boolean}
        dice:
          description: Each roll, in order.
          type: array
          items: {type: integer, minimum: 1, maximum: 6}
          maxItems: 20000
      required: [actions, boards, damaged, end, end_marks, is_log, play, saved, start, start_marks, turn]
      description: 'This says how one file joins others. Send it on as it is: another release may give other numbers.'
    JoinReply:
      type: object
      properties:
        join: {$ref: '#/components/schemas/Join'}
      required: [join]
      description: What `order` needs of a file.
    JoinUpload:
      type: object
      description: A saved file. An object or a list is written as JSON text, and a blank field is left out.
      properties:
        file: {type: string, format: binary, description: A VASSAL save or log.}
        module: {type: string, format: binary, description: 'Your own `.vmod`, for its geometry.'}
      required: [file]
    PassedOverFile:
      type: object
      properties:
        file: {type: integer}
        reason:
          type: string
          enum: [copy, part, covered, replaced, left]
          description: It is a `copy` of `other`; a log that is `part` of it; a save from play that is `covered`
            by it; a log that it has `replaced`; or a later log from the same board, which is `left` since play
            goes on from `other`.
        other: {type: integer}
      required: [file, reason, other]
      description: A file that adds nothing to the game.
    GapInGame:
      type: object
      properties:
        before: {type: integer}
        after: {type: integer}
        rival:
          anyOf:
          - {type: integer}
          - {type: 'null'}
          description: An earlier log that goes another way from the board where `after` begins.
      required: [before, after, rival]
      description: A log that does not begin where the file before it ends.
    OrderReply:
      type: object
      properties:
        order:
          type: array
          items: {type: integer}
          description: The files to send to `follow` or `validate`, in sequence.
        passed_over:
          type: array
          items: {$ref: '#/components/schemas/PassedOverFile'}
        gaps:
          type: array
          items: {$ref: '#/components/schemas/GapInGame'}
      required: [order, passed_over, gaps]
      description: Files are known by their places in `joins`, from 0.
    OrderRequest:
      type: object
      properties:
        fields:
          description: 'The reply holds only these of its fields. A dot picks a part of a field, or of each entry
            of a list, as in `position.turn` or `warnings.code`. Beside `orders`, ask for `status` too: it tells
            if one was refused.'
          anyOf:
          - type: array
            items: {type: string, maxLength: 80}
            maxItems: 100
          - {type: 'null'}
        joins:
          description: The `join` of each file, in any order.
          type: array
          items: {$ref: '#/components/schemas/Join'}
          minItems: 1
          maxItems: 2000
      required: [joins]
      additionalProperties: false
      description: The files of one game.
    ApplyReply:
      type: object
      properties:
        status: {$ref: '#/components/schemas/Status'}
        position: {$ref: '#/components/schemas/Position', description: After the last order that was legal and whole.}
        orders:
          type: array
          items: {$ref: '#/components/schemas/Order'}
          description: As far as play got, with paths, dice and draws filled in.
        log:
          type: array
          items: {type: string}
          description: What happened, in players' words.
        effects:
          type: array
          items: {$ref: '#/components/schemas/Effect'}
          description: What happened, as values, told apart by `kind`.
        violations:
          type: array
          items: {$ref: '#/components/schemas/Violation'}
        warnings:
          type: array
          items: {$ref: '#/components/schemas/Violation'}
        pending:
          type: array
          items: {$ref: '#/components/schemas/Violation'}
          description: What the rest of the action must mend.
        needs:
          anyOf:
          - {$ref: '#/components/schemas/Needs'}
          - {type: 'null'}
      required: [status, position, orders, log, effects, violations, warnings, pending, needs]
      description: How far the orders got.
    CheckReply:
      type: object
      properties:
        warnings:
          type: array
          items: {$ref: '#/components/schemas/Violation'}
          description: Doubts, alerts, and what was assumed or corrected in reading the position.
        status: {$ref: '#/components/schemas/Status', description: Only if one of `orders` was not carried out;
            the answer is then for the moment before it.}
        needs:
          anyOf:
          - {$ref: '#/components/schemas/Needs'}
          - {type: 'null'}
        violations:
          type: array
          items: {$ref: '#/components/schemas/Violation'}
        legal: {type: boolean}
        cost:
          anyOf:
          - {type: integer}
          - {type: 'null'}
          description: The OPS or SR points that it takes; null if it is illegal.
        pending:
          type: array
          items: {$ref: '#/components/schemas/Violation'}
          description: In the middle of an action, what the rest of it must mend.
        order: {$ref: '#/components/schemas/Order', description: The order as it was understood; a legal move has
            its path.}
      required: [warnings, violations, legal, cost, pending, order]
      description: The verdict on one order.
    CheckRequest:
      type: object
      properties:
        $schema:
          description: The address of its JSON Schema, for an editor.
          anyOf:
          - {type: string}
          - {type: 'null'}
        comment:
          description: For people. It is not read or returned.
          anyOf:
          - {type: string}
          - {type: 'null'}
        meta: {description: 'Any value, for your own program. It is not read or returned.'}
        format:
          description: The version of this format.
          anyOf:
          - {type: integer, minimum: 1, maximum: 1}
          - {type: 'null'}
        fields:
          description: 'The reply holds only these of its fields. A dot picks a part of a field, or of each entry
            of a list, as in `position.turn` or `warnings.code`. Beside `orders`, ask for `status` too: it tells
            if one was refused.'
          anyOf:
          - type: array
            items: {type: string, maxLength: 80}
            maxItems: 100
          - {type: 'null'}
        position:
          anyOf:
          - {$ref: '#/components/schemas/Position'}
          - {type: 'null'}
        game:
          description: From a reply of `play`, unchanged. It stands in place of a position.
          anyOf:
          - {type: string}
          - {type: 'null'}
        bookmark:
          description: From a reply of `follow`, unchanged. It stands in place of a position.
          anyOf:
          - {type: string}
          - {type: 'null'}
        orders:
          anyOf:
          - type: array
            items: {$ref: '#/components/schemas/Order'}
            maxItems: 25000
          - {type: 'null'}
        seed:
          description: Rolls and draws whatever the orders leave out.
          anyOf:
          - {type: integer, minimum: -9223372036854775807, maximum: 9223372036854775807}
          - {type: string, maxLength: 80}
          - {type: 'null'}
        free:
          description: The orders are moves, attacks or SR with no card or activations.
          anyOf:
          - {type: boolean}
          - {type: 'null'}
        hands:
          description: The sides whose hands are read from a VASSAL file.
          anyOf:
          - type: array
            items: {$ref: '#/components/schemas/Side'}
            maxItems: 2
          - {type: 'null'}
        seat:
          description: The reply holds only what this seat may know. In a two-player game it is `cp` or `ap`.
          anyOf:
          - {$ref: '#/components/schemas/Seat'}
          - {type: 'null'}
        scenario:
          description: In place of what the file or position says.
          anyOf:
          - {$ref: '#/components/schemas/Scenario'}
          - {type: 'null'}
        options:
          description: In place of what the file or position says.
          anyOf:
          - type: array
            items: {$ref: '#/components/schemas/Option'}
            maxItems: 400
          - {type: 'null'}
        phase:
          description: In place of what the file or position says.
          anyOf:
          - {$ref: '#/components/schemas/Phase'}
          - {type: 'null'}
        active:
          description: In place of what the file or position says.
          anyOf:
          - {$ref: '#/components/schemas/Side'}
          - {type: 'null'}
        order:
          oneOf:
          - {$ref: '#/components/schemas/MoveOrder'}
          - {$ref: '#/components/schemas/AttackOrder'}
          - {$ref: '#/components/schemas/SrOrder'}
          discriminator:
            propertyName: do
            mapping: {move: '#/components/schemas/MoveOrder', attack: '#/components/schemas/AttackOrder', sr: '#/components/schemas/SrOrder'}
        also:
          description: The SRs of the rest of a stack. One verdict and cost cover all.
          anyOf:
          - type: array
            items: {$ref: '#/components/schemas/SrOrder'}
            maxItems: 12
          - {type: 'null'}
      required: [order]
      additionalProperties: false
      description: A position, and the order to judge in it.
    CheckUpload:
      type: object
      description: A saved file. An object or a list is written as JSON text, and a blank field is left out.
      properties:
        file: {type: string, format: binary, description: 'A VASSAL save or log, a position or record as JSON, or
            a text file of typed orders.'}
        module: {type: string, format: binary, description: 'Your own `.vmod`, for its geometry.'}
        game:
          type: string
          description: From a reply of `play`, unchanged. It stands in place of a position.
          examples: ['']
        bookmark:
          type: string
          description: From a reply of `follow`, unchanged. It stands in place of a position.
          examples: ['']
        orders:
          type: string
          examples: ['']
        seed:
          type: string
          description: Rolls and draws whatever the orders leave out.
          examples: ['']
        free:
          type: string
          description: The orders are moves, attacks or SR with no card or activations.
          examples: ['']
        seat:
          type: string
          description: The reply holds only what this seat may know. In a two-player game it is `cp` or `ap`.
          examples: ['']
        order:
          type: string
          examples: ['{"do": "move", "units": ["GE2"], "from": "koblenz", "to": "strasbourg"}']
        also:
          type: string
          description: The SRs of the rest of a stack. One verdict and cost cover all.
          examples: ['']
      required: [file, order]
    Charge:
      type: object
      properties:
        ops: {type: integer}
        rule: {type: string}
        reason: {type: string}
      required: [ops, rule, reason]
      description: One item of an activation's cost.
    SpaceReply:
      type: object
      properties:
        warnings:
          type: array
          items: {$ref: '#/components/schemas/Violation'}
          description: Doubts, alerts, and what was assumed or corrected in reading the position.
        status: {$ref: '#/components/schemas/Status', description: Only if one of `orders` was not carried out;
            the answer is then for the moment before it.}
        needs:
          anyOf:
          - {$ref: '#/components/schemas/Needs'}
          - {type: 'null'}
        violations:
          type: array
          items: {$ref: '#/components/schemas/Violation'}
        space: {$ref: '#/components/schemas/SpaceOrReserve'}
        activation:
          type: object
          propertyNames: {$ref: '#/components/schemas/Purpose'}
          additionalProperties:
            anyOf:
            - {type: integer}
            - {type: 'null'}
          description: The OPS cost, or null where it is forbidden.
        charges:
          type: object
          propertyNames: {$ref: '#/components/schemas/Purpose'}
          additionalProperties:
            type: array
            items: {$ref: '#/components/schemas/Charge'}
          description: The items of each cost.
        moves:
          type: object
          propertyNames: {$ref: '#/components/schemas/Unit'}
          additionalProperties:
            type: array
            items: {$ref: '#/components/schemas/Space'}
          description: Where each unit could end its move.
        attacks:
          type: object
          propertyNames: {$ref: '#/components/schemas/Unit'}
          additionalProperties:
            type: array
            items: {$ref: '#/components/schemas/Space'}
          description: What each unit could attack.
        sr:
          type: object
          propertyNames: {$ref: '#/components/schemas/Unit'}
          additionalProperties:
            type: array
            items: {$ref: '#/components/schemas/SpaceOrReserve'}
          description: Where each unit could SR to.
      required: [warnings, violations, space, activation, charges, moves, attacks, sr]
      description: 'What the units in a space may do.


        For a stack, each of its units has the spaces that are open to them all, and `violations` says why it cannot
        act.'
    SpaceRequest:
      type: object
      properties:
        $schema:
          description: The address of its JSON Schema, for an editor.
          anyOf:
          - {type: string}
          - {type: 'null'}
        comment:
          description: For people. It is not read or returned.
          anyOf:
          - {type: string}
          - {type: 'null'}
        meta: {description: 'Any value, for your own program. It is not read or returned.'}
        format:
          description: The version of this format.
          anyOf:
          - {type: integer, minimum: 1, maximum: 1}
          - {type: 'null'}
        fields:
          description: 'The reply holds only these of its fields. A dot picks a part of a field, or of each entry
            of a list, as in `position.turn` or `warnings.code`. Beside `orders`, ask for `status` too: it tells
            if one was refused.'
          anyOf:
          - type: array
            items: {type: string, maxLength: 80}
            maxItems: 100
          - {type: 'null'}
        position:
          anyOf:
          - {$ref: '#/components/schemas/Position'}
          - {type: 'null'}
        game:
          description: From a reply of `play`, unchanged. It stands in place of a position.
          anyOf:
          - {type: string}
          - {type: 'null'}
        bookmark:
          description: From a reply of `follow`, unchanged. It stands in place of a position.
          anyOf:
          - {type: string}
          - {type: 'null'}
        orders:
          anyOf:
          - type: array
            items: {$ref: '#/components/schemas/Order'}
            maxItems: 25000
          - {type: 'null'}
        seed:
          description: Rolls and draws whatever the orders leave out.
          anyOf:
          - {type: integer, minimum: -9223372036854775807, maximum: 9223372036854775807}
          - {type: string, maxLength: 80}
          - {type: 'null'}
        free:
          description: The orders are moves, attacks or SR with no card or activations.
          anyOf:
          - {type: boolean}
          - {type: 'null'}
        hands:
          description: The sides whose hands are read from a VASSAL file.
          anyOf:
          - type: array
            items: {$ref: '#/components/schemas/Side'}
            maxItems: 2
          - {type: 'null'}
        seat:
          description: The reply holds only what this seat may know. In a two-player game it is `cp` or `ap`.
          anyOf:
          - {$ref: '#/components/schemas/Seat'}
          - {type: 'null'}
        scenario:
          description: In place of what the file or position says.
          anyOf:
          - {$ref: '#/components/schemas/Scenario'}
          - {type: 'null'}
        options:
          description: In place of what the file or position says.
          anyOf:
          - type: array
            items: {$ref: '#/components/schemas/Option'}
            maxItems: 400
          - {type: 'null'}
        phase:
          description: In place of what the file or position says.
          anyOf:
          - {$ref: '#/components/schemas/Phase'}
          - {type: 'null'}
        active:
          description: In place of what the file or position says.
          anyOf:
          - {$ref: '#/components/schemas/Side'}
          - {type: 'null'}
        units:
          description: A stack that acts together; left out, each unit acts alone.
          anyOf:
          - type: array
            items: {$ref: '#/components/schemas/Unit'}
            maxItems: 24
          - {type: 'null'}
      additionalProperties: false
      description: A position, and perhaps some of the space's units.
    SpaceUpload:
      type: object
      description: A saved file. An object or a list is written as JSON text, and a blank field is left out.
      properties:
        file: {type: string, format: binary, description: 'A VASSAL save or log, a position or record as JSON, or
            a text file of typed orders.'}
        module: {type: string, format: binary, description: 'Your own `.vmod`, for its geometry.'}
        game:
          type: string
          description: From a reply of `play`, unchanged. It stands in place of a position.
          examples: ['']
        bookmark:
          type: string
          description: From a reply of `follow`, unchanged. It stands in place of a position.
          examples: ['']
        orders:
          type: string
          examples: ['']
        seed:
          type: string
          description: Rolls and draws whatever the orders leave out.
          examples: ['']
        free:
          type: string
          description: The orders are moves, attacks or SR with no card or activations.
          examples: ['']
        seat:
          type: string
          description: The reply holds only what this seat may know. In a two-player game it is `cp` or `ap`.
          examples: ['']
        units:
          type: string
          description: A stack that acts together; left out, each unit acts alone.
          examples: ['']
      required: [file]
    Group:
      type: object
      properties:
        from:
          type: object
          propertyNames: {$ref: '#/components/schemas/Space'}
          additionalProperties:
            type: array
            items: {$ref: '#/components/schemas/Unit'}
            maxItems: 24
        cost: {type: integer, description: The OPS to activate their spaces.}
        strength: {type: integer}
      required: [from, cost, strength]
    AttackersReply:
      type: object
      properties:
        warnings:
          type: array
          items: {$ref: '#/components/schemas/Violation'}
          description: Doubts, alerts, and what was assumed or corrected in reading the position.
        status: {$ref: '#/components/schemas/Status', description: Only if one of `orders` was not carried out;
            the answer is then for the moment before it.}
        needs:
          anyOf:
          - {$ref: '#/components/schemas/Needs'}
          - {type: 'null'}
        violations:
          type: array
          items: {$ref: '#/components/schemas/Violation'}
        space: {$ref: '#/components/schemas/Space'}
        groups:
          type: array
          items: {$ref: '#/components/schemas/Group'}
          description: Units that may attack together and are part of no larger group, strongest first.
      required: [warnings, space, groups]
      description: Who may attack a space.
    AttackersRequest:
      type: object
      properties:
        $schema:
          description: The address of its JSON Schema, for an editor.
          anyOf:
          - {type: string}
          - {type: 'null'}
        comment:
          description: For people. It is not read or returned.
          anyOf:
          - {type: string}
          - {type: 'null'}
        meta: {description: 'Any value, for your own program. It is not read or returned.'}
        format:
          description: The version of this format.
          anyOf:
          - {type: integer, minimum: 1, maximum: 1}
          - {type: 'null'}
        fields:
          description: 'The reply holds only these of its fields. A dot picks a part of a field, or of each entry
            of a list, as in `position.turn` or `warnings.code`. Beside `orders`, ask for `status` too: it tells
            if one was refused.'
          anyOf:
          - type: array
            items: {type: string, maxLength: 80}
            maxItems: 100
          - {type: 'null'}
        position:
          anyOf:
          - {$ref: '#/components/schemas/Position'}
          - {type: 'null'}
        game:
          description: From a reply of `play`, unchanged. It stands in place of a position.
          anyOf:
          - {type: string}
          - {type: 'null'}
        bookmark:
          description: From a reply of `follow`, unchanged. It stands in place of a position.
          anyOf:
          - {type: string}
          - {type: 'null'}
        orders:
          anyOf:
          - type: array
            items: {$ref: '#/components/schemas/Order'}
            maxItems: 25000
          - {type: 'null'}
        seed:
          description: Rolls and draws whatever the orders leave out.
          anyOf:
          - {type: integer, minimum: -9223372036854775807, maximum: 9223372036854775807}
          - {type: string, maxLength: 80}
          - {type: 'null'}
        free:
          description: The orders are moves, attacks or SR with no card or activations.
          anyOf:
          - {type: boolean}
          - {type: 'null'}
        hands:
          description: The sides whose hands are read from a VASSAL file.
          anyOf:
          - type: array
            items: {$ref: '#/components/schemas/Side'}
            maxItems: 2
          - {type: 'null'}
        seat:
          description: The reply holds only what this seat may know. In a two-player game it is `cp` or `ap`.
          anyOf:
          - {$ref: '#/components/schemas/Seat'}
          - {type: 'null'}
        scenario:
          description: In place of what the file or position says.
          anyOf:
          - {$ref: '#/components/schemas/Scenario'}
          - {type: 'null'}
        options:
          description: In place of what the file or position says.
          anyOf:
          - type: array
            items: {$ref: '#/components/schemas/Option'}
            maxItems: 400
          - {type: 'null'}
        phase:
          description: In place of what the file or position says.
          anyOf:
          - {$ref: '#/components/schemas/Phase'}
          - {type: 'null'}
        active:
          description: In place of what the file or position says.
          anyOf:
          - {$ref: '#/components/schemas/Side'}
          - {type: 'null'}
      additionalProperties: false
      description: A position.
    AttackersUpload:
      type: object
      description: A saved file. An object or a list is written as JSON text, and a blank field is left out.
      properties:
        file: {type: string, format: binary, description: 'A VASSAL save or log, a position or record as JSON, or
            a text file of typed orders.'}
        module: {type: string, format: binary, description: 'Your own `.vmod`, for its geometry.'}
        game:
          type: string
          description: From a reply of `play`, unchanged. It stands in place of a position.
          examples: ['']
        bookmark:
          type: string
          description: From a reply of `follow`, unchanged. It stands in place of a position.
          examples: ['']
        orders:
          type: string
          examples: ['']
        seed:
          type: string
          description: Rolls and draws whatever the orders leave out.
          examples: ['']
        free:
          type: string
          description: The orders are moves, attacks or SR with no card or activations.
          examples: ['']
        seat:
          type: string
          description: The reply holds only what this seat may know. In a two-player game it is `cp` or `ap`.
          examples: ['']
      required: [file]
    Rolled:
      type: object
      properties:
        side: {$ref: '#/components/schemas/Side'}
        stake:
          description: What it was rolled for.
          type: string
          enum: [attack, defence, flank, trench, siege, other]
        die: {type: integer, minimum: 1, maximum: 6}
        turn: {type: integer, minimum: 1, maximum: 1000}
        round: {type: integer, minimum: 1, maximum: 1000}
        space: {$ref: '#/components/schemas/Space'}
        gives:
          description: For each face, the Loss Number, or 1 for a success.
          type: array
          items: {type: integer, minimum: 0, maximum: 20}
          maxItems: 6
      required: [die, side, stake, turn]
      additionalProperties: false
      description: One die.
    Score:
      type: object
      properties:
        vp: {type: integer, minimum: -1000, maximum: 1000}
        reason: {type: string, maxLength: 4000}
      required: [reason, vp]
      additionalProperties: false
      description: One change of the VP total.
    Ledger:
      type: object
      properties:
        rolls:
          type: array
          items: {$ref: '#/components/schemas/Rolled'}
          maxItems: 5000
        scores:
          type: array
          items: {$ref: '#/components/schemas/Score'}
          maxItems: 5000
        dug:
          type: array
          items: {$ref: '#/components/schemas/Side'}
          maxItems: 5000
      additionalProperties: false
      description: A ledger, as a reply gave it.
    DiceTest:
      type: object
      properties:
        measure:
          type: string
          enum: [average, evenness, losses]
        side: {$ref: '#/components/schemas/Side', description: 'For `losses`, the side that they favoured.'}
        chance: {type: number, description: 'That fair dice stray as far, in this test alone.'}
      required: [measure, side, chance]
      description: One test of the dice.
    RollTally:
      type: object
      properties:
        rolls: {type: integer}
        got: {type: integer}
        expected: {type: number}
      required: [rolls, got, expected]
      description: Some rolls, what they gave in all, and what fair dice give on average.
    PublicCards:
      type: object
      properties:
        removed:
          type: array
          items: {$ref: '#/components/schemas/Card'}
        discarded:
          type: array
          items: {$ref: '#/components/schemas/Card'}
        face_up:
          type: array
          items: {$ref: '#/components/schemas/Card'}
        unseen:
          type: array
          items: {$ref: '#/components/schemas/Card'}
          description: The hand and the draw pile together.
      required: [removed, discarded, face_up, unseen]
      description: A side's cards, as its opponent knows them.
    ReviewedSide:
      type: object
      properties:
        faces:
          type: array
          items: {type: integer}
          description: How often it rolled 1 to 6.
        fire: {$ref: '#/components/schemas/RollTally', description: The Loss Numbers that it inflicted.}
        flank: {$ref: '#/components/schemas/RollTally'}
        trench: {$ref: '#/components/schemas/RollTally', description: From orders. A table does not show the tries
            that fail.}
        siege: {$ref: '#/components/schemas/RollTally'}
        dug: {type: integer, description: The trenches that it dug with a die at a table.}
        cards: {$ref: '#/components/schemas/PublicCards'}
      required: [faces, fire, flank, trench, siege, dug, cards]
      description: One side's dice and cards.
    SwungCombat:
      type: object
      properties:
        turn: {type: integer}
        round:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        space: {$ref: '#/components/schemas/Space'}
        attacker: {$ref: '#/components/schemas/Side'}
        attack: {$ref: '#/components/schemas/RollTally'}
        defence: {$ref: '#/components/schemas/RollTally'}
      required: [turn, round, space, attacker, attack, defence]
      description: A combat, by the Loss Number that each side inflicted.
    ReviewPart:
      type: object
      properties:
        id: {type: string, description: '`luck`, `dice`, `losses`, `tries`, `swings`, `vp`, `cards-cp` or `cards-ap`.'}
        title: {type: string}
        columns:
          type: array
          items: {type: string}
          description: The table's headings, less that of the first column.
        rows:
          type: array
          items:
            type: array
            items: {type: string}
          description: Each begins with its own heading.
        sentences:
          type: array
          items: {type: string}
        items:
          type: array
          items: {type: string}
          description: For `swings`, one for each of the reply's `swings`.
      required: [id, title, columns, rows, sentences, items]
      description: 'One part of the report: a title, then a table, sentences and a list. Any of the last three may
        be empty.'
    ReviewReply:
      type: object
      properties:
        chance: {type: number, description: That fair dice give a game in which one of the `tests` is as odd.}
        unusual: {type: boolean, description: The `chance` is under 5%.}
        tests:
          type: array
          items: {$ref: '#/components/schemas/DiceTest'}
          description: The oddest first.
        cp: {$ref: '#/components/schemas/ReviewedSide'}
        ap: {$ref: '#/components/schemas/ReviewedSide'}
        swings:
          type: array
          items: {$ref: '#/components/schemas/SwungCombat'}
          description: The combats that luck swung most.
        parts:
          type: array
          items: {$ref: '#/components/schemas/ReviewPart'}
          description: The whole report in words, with the VPs by cause.
        caveat:
          anyOf:
          - {type: string}
          - {type: 'null'}
          description: Says so if the report leaves out some of the play that was sent.
      required: [chance, unusual, tests, cp, ap, swings, parts, caveat]
      description: The game's report, in numbers and in words.
    ReviewRequest:
      type: object
      properties:
        $schema:
          description: The address of its JSON Schema, for an editor.
          anyOf:
          - {type: string}
          - {type: 'null'}
        comment:
          description: For people. It is not read or returned.
          anyOf:
          - {type: string}
          - {type: 'null'}
        meta: {description: 'Any value, for your own program. It is not read or returned.'}
        format:
          description: The version of this format.
          anyOf:
          - {type: integer, minimum: 1, maximum: 1}
          - {type: 'null'}
        fields:
          description: 'The reply holds only these of its fields. A dot picks a part of a field, or of each entry
            of a list, as in `position.turn` or `warnings.code`. Beside `orders`, ask for `status` too: it tells
            if one was refused.'
          anyOf:
          - type: array
            items: {type: string, maxLength: 80}
            maxItems: 100
          - {type: 'null'}
        position:
          anyOf:
          - {$ref: '#/components/schemas/Position'}
          - {type: 'null'}
        game:
          description: From a reply of `play`, unchanged. It stands in place of a position.
          anyOf:
          - {type: string}
          - {type: 'null'}
        bookmark:
          description: From a reply of `follow`, unchanged. It stands in place of a position.
          anyOf:
          - {type: string}
          - {type: 'null'}
        orders:
          anyOf:
          - type: array
            items: {$ref: '#/components/schemas/Order'}
            maxItems: 25000
          - {type: 'null'}
        seed:
          description: Rolls and draws whatever the orders leave out.
          anyOf:
          - {type: integer, minimum: -9223372036854775807, maximum: 9223372036854775807}
          - {type: string, maxLength: 80}
          - {type: 'null'}
        free:
          description: The orders are moves, attacks or SR with no card or activations.
          anyOf:
          - {type: boolean}
          - {type: 'null'}
        hands:
          description: The sides whose hands are read from a VASSAL file.
          anyOf:
          - type: array
            items: {$ref: '#/components/schemas/Side'}
            maxItems: 2
          - {type: 'null'}
        seat:
          description: The reply holds only what this seat may know. In a two-player game it is `cp` or `ap`.
          anyOf:
          - {$ref: '#/components/schemas/Seat'}
          - {type: 'null'}
        scenario:
          description: In place of what the file or position says.
          anyOf:
          - {$ref: '#/components/schemas/Scenario'}
          - {type: 'null'}
        options:
          description: In place of what the file or position says.
          anyOf:
          - type: array
            items: {$ref: '#/components/schemas/Option'}
            maxItems: 400
          - {type: 'null'}
        phase:
          description: In place of what the file or position says.
          anyOf:
          - {$ref: '#/components/schemas/Phase'}
          - {type: 'null'}
        active:
          description: In place of what the file or position says.
          anyOf:
          - {$ref: '#/components/schemas/Side'}
          - {type: 'null'}
        ledgers:
          description: The `ledger` of each action, or that of a record.
          anyOf:
          - type: array
            items: {$ref: '#/components/schemas/Ledger'}
            maxItems: 5000
          - {type: 'null'}
        start:
          description: Where the ledgers of actions begin.
          anyOf:
          - {$ref: '#/components/schemas/Position'}
          - {type: 'null'}
        incomplete:
          description: 'Beside `ledgers`: some of the play was not judged.'
          anyOf:
          - {type: boolean}
          - {type: 'null'}
      additionalProperties: false
      description: Whatever `validate` takes. Or, to save judging a game again, its last `position`, its `start`
        and `ledgers`.
    ReviewUpload:
      type: object
      description: A saved file. An object or a list is written as JSON text, and a blank field is left out.
      properties:
        file: {type: string, format: binary, description: Repeat this field for several logs in sequence.}
        module: {type: string, format: binary, description: 'Your own `.vmod`, for its geometry.'}
        before: {type: string, format: binary, description: 'The earlier of two saves, or the file from which typed
            orders start.'}
        game:
          type: string
          description: From a reply of `play`, unchanged. It stands in place of a position.
          examples: ['']
        bookmark:
          type: string
          description: From a reply of `follow`, unchanged. It stands in place of a position.
          examples: ['']
        orders:
          type: string
          examples: ['']
        seed:
          type: string
          description: Rolls and draws whatever the orders leave out.
          examples: ['']
        free:
          type: string
          description: The orders are moves, attacks or SR with no card or activations.
          examples: ['']
        seat:
          type: string
          description: The reply holds only what this seat may know. In a two-player game it is `cp` or `ap`.
          examples: ['']
        ledgers:
          type: string
          description: The `ledger` of each action, or that of a record.
          examples: ['']
        start:
          type: string
          description: Where the ledgers of actions begin.
          examples: ['']
        incomplete:
          type: string
          description: 'Beside `ledgers`: some of the play was not judged.'
          examples: ['']
      required: [file]
    SupplyTrace:
      type: object
      properties:
        space: {$ref: '#/components/schemas/Space'}
        unit: {$ref: '#/components/schemas/Unit'}
        supplied: {type: boolean}
        rule: {type: string}
        source:
          anyOf:
          - {$ref: '#/components/schemas/Space'}
          - {type: 'null'}
          description: Null if the unit has none, or needs none.
        path:
          type: array
          items: {$ref: '#/components/schemas/Space'}
          description: From the unit to its source.
        sea:
          type: array
          items: {$ref: '#/components/schemas/Space'}
          description: The two ports, if the path goes by sea.
        spared: {type: string, description: 'If it is unsupplied and attrition would leave it alone, a sentence
            on why.'}
      required: [space, unit, supplied, rule, source, path]
      description: One unit's supply.
    SupplyReply:
      type: object
      properties:
        warnings:
          type: array
          items: {$ref: '#/components/schemas/Violation'}
          description: Doubts, alerts, and what was assumed or corrected in reading the position.
        status: {$ref: '#/components/schemas/Status', description: Only if one of `orders` was not carried out;
            the answer is then for the moment before it.}
        needs:
          anyOf:
          - {$ref: '#/components/schemas/Needs'}
          - {type: 'null'}
        violations:
          type: array
          items: {$ref: '#/components/schemas/Violation'}
        out_of_supply:
          type: object
          propertyNames: {$ref: '#/components/schemas/Space'}
          additionalProperties:
            type: array
            items: {$ref: '#/components/schemas/Unit'}
            maxItems: 24
          description: The unsupplied units, by space.
        attrition:
          type: object
          propertyNames: {$ref: '#/components/schemas/Side'}
          additionalProperties:
            type: array
            items: {$ref: '#/components/schemas/Space'}
          description: The spaces that each side would lose now.
        units:
          type: array
          items: {$ref: '#/components/schemas/SupplyTrace'}
          description: One for each unit on the map.
      required: [warnings, out_of_supply, attrition, units]
      description: Supply for both sides.
    ChooseGesture:
      type: object
      properties:
        do: {type: string, const: choose}
        option: {description: Its `id`., type: string, maxLength: 200}
      required: [do, option]
      additionalProperties: false
      description: Takes one of the options of `next`.
    PassGesture:
      type: object
      properties:
        do: {type: string, const: pass}
      required: [do]
      additionalProperties: false
      description: Declines what is asked, or says "no more". It never ends an action.
    SayGesture:
      type: object
      properties:
        do: {type: string, const: say}
        text: {description: Such as `GE1 GE2 Aachen-Liege`. Orders are parted by line ends or semicolons., type: string,
          maxLength: 100000}
      required: [do, text]
      additionalProperties: false
      description: Orders as players type them.
    PlayGesture:
      oneOf:
      - {$ref: '#/components/schemas/CardGesture'}
      - {$ref: '#/components/schemas/DragGesture'}
      - {$ref: '#/components/schemas/DieGesture'}
      - {$ref: '#/components/schemas/MarkGesture'}
      - {$ref: '#/components/schemas/DoneGesture'}
      - {$ref: '#/components/schemas/UndoGesture'}
      - {$ref: '#/components/schemas/ChooseGesture'}
      - {$ref: '#/components/schemas/PassGesture'}
      - {$ref: '#/components/schemas/SayGesture'}
      - {$ref: '#/components/schemas/MandatesOrder'}
      - {$ref: '#/components/schemas/PlayOrder'}
      - {$ref: '#/components/schemas/OfferPeaceOrder'}
      - {$ref: '#/components/schemas/ActivateOrder'}
      - {$ref: '#/components/schemas/MoveOrder'}
      - {$ref: '#/components/schemas/EntrenchOrder'}
      - {$ref: '#/components/schemas/AttackOrder'}
      - {$ref: '#/components/schemas/SrOrder'}
      - {$ref: '#/components/schemas/PlaceOrder'}
      - {$ref: '#/components/schemas/FlipOrder'}
      - {$ref: '#/components/schemas/RebuildOrder'}
      - {$ref: '#/components/schemas/DigOrder'}
      - {$ref: '#/components/schemas/RemoveOrder'}
      - {$ref: '#/components/schemas/EndOrder'}
      - {$ref: '#/components/schemas/SiegeOrder'}
      - {$ref: '#/components/schemas/DrawOrder'}
      discriminator:
        propertyName: do
        mapping: {card: '#/components/schemas/CardGesture', drag: '#/components/schemas/DragGesture', die: '#/components/schemas/DieGesture',
          mark: '#/components/schemas/MarkGesture', done: '#/components/schemas/DoneGesture', undo: '#/components/schemas/UndoGesture',
          choose: '#/components/schemas/ChooseGesture', pass: '#/components/schemas/PassGesture', say: '#/components/schemas/SayGesture',
          mandates: '#/components/schemas/MandatesOrder', play: '#/components/schemas/PlayOrder', offer_peace: '#/components/schemas/OfferPeaceOrder',
          activate: '#/components/schemas/ActivateOrder', move: '#/components/schemas/MoveOrder', entrench: '#/components/schemas/EntrenchOrder',
          attack: '#/components/schemas/AttackOrder', sr: '#/components/schemas/SrOrder', place: '#/components/schemas/PlaceOrder',
          flip: '#/components/schemas/FlipOrder', rebuild: '#/components/schemas/RebuildOrder', dig: '#/components/schemas/DigOrder',
          remove: '#/components/schemas/RemoveOrder', end: '#/components/schemas/EndOrder', siege: '#/components/schemas/SiegeOrder',
          draw: '#/components/schemas/DrawOrder'}
    Suppose:
      type: object
      properties:
        side: {$ref: '#/components/schemas/Side'}
        ops: {description: 'It has begun an action of this many OPS, with no card.', type: integer, minimum: 1,
          maximum: 5}
      required: [side]
      additionalProperties: false
      description: A side is supposed to act now or, if it has no action left, at the start of the next turn.
    Of:
      oneOf:
      - {$ref: '#/components/schemas/DragGesture'}
      - {$ref: '#/components/schemas/FlipGesture'}
      - {$ref: '#/components/schemas/MarkGesture'}
      - {$ref: '#/components/schemas/TurnGesture'}
      discriminator:
        propertyName: do
        mapping: {drag: '#/components/schemas/DragGesture', flip: '#/components/schemas/FlipGesture', mark: '#/components/schemas/MarkGesture',
          turn: '#/components/schemas/TurnGesture'}
    PlayOption:
      type: object
      properties:
        id: {type: string, description: Send it as the `option` of a `choose` gesture.}
        label: {type: string}
        units:
          type: array
          items: {$ref: '#/components/schemas/Unit'}
          description: The units to light up.
        spaces:
          type: array
          items: {$ref: '#/components/schemas/SpaceOrReserve'}
          description: 'The spaces to light up: where the units go or, if they stay, where they stand.'
        origin: {$ref: '#/components/schemas/SpaceOrReserve', description: 'Where the units stand, if the option
            takes them elsewhere.'}
        cards:
          type: array
          items: {$ref: '#/components/schemas/Card'}
        seats:
          type: array
          items: {$ref: '#/components/schemas/Seat'}
          description: In team play, any one of these may choose it.
      required: [id, label, units, spaces]
      description: One answer to what is asked.
    Decision:
      type: object
      properties:
        side: {$ref: '#/components/schemas/Side'}
        seats:
          type: array
          items: {$ref: '#/components/schemas/Seat'}
          description: In team play, the seats that have an option.
        asks:
          type: string
          enum: [die, attackers, great_retreat, flank, cards, losses, restore, hold, retreat, advance, other]
        prompt: {type: string}
        options:
          type: array
          items: {$ref: '#/components/schemas/PlayOption'}
          description: For `side` alone, since they may name the cards in its hand.
      required: [side, asks, prompt, options]
      description: The one decision that the game waits for.
    Moment:
      type: object
      properties:
        turn: {type: integer}
        phase: {$ref: '#/components/schemas/Phase'}
        vp: {type: integer}
        acting:
          anyOf:
          - {$ref: '#/components/schemas/Side'}
          - {type: 'null'}
          description: Whose action is under way.
        points_left:
          anyOf:
          - {type: integer}
          - {type: 'null'}
          description: The OPS or SR points of that action.
        activated:
          type: object
          propertyNames: {$ref: '#/components/schemas/Space'}
          additionalProperties: {$ref: '#/components/schemas/Purpose'}
        attack:
          anyOf:
          - {$ref: '#/components/schemas/Order'}
          - {type: 'null'}
          description: The attack that is being gathered or fought, as far as it is decided.
        combat:
          type: array
          items: {$ref: '#/components/schemas/Effect'}
          description: All that the open combat has done so far, with each side's fire.
        pending:
          type: array
          items: {$ref: '#/components/schemas/Violation'}
          description: What must be mended or undone before the moving can be over.
        can_undo: {type: boolean}
      required: [turn, phase, vp, acting, points_left, activated, attack, combat, pending, can_undo]
      description: Where the game stands. It may be shown to all.
    Shown:
      type: object
      properties:
        board: {$ref: '#/components/schemas/Position', description: 'In a combat it has the losses, retreats and
            advances so far, and no `action`.'}
        orders:
          type: array
          items: {$ref: '#/components/schemas/Order'}
          description: Those that are not yet in the record. The last may be only begun.
      required: [board, orders]
      description: The table as it lies, with no hand.
    PlayReply:
      type: object
      properties:
        accepted: {type: boolean}
        violations:
          type: array
          items: {$ref: '#/components/schemas/Violation'}
          description: Why the gesture numbered `step`, from 1, was refused.
        game: {type: string, description: 'Send it with the next request. It holds the hands and the seed, so show
            it to no player.'}
        log:
          type: array
          items: {type: string}
          description: What the gestures did, in players' words.
        effects:
          type: array
          items: {$ref: '#/components/schemas/Effect'}
          description: The same as values, told apart by `kind`.
        orders:
          type: array
          items: {$ref: '#/components/schemas/Order'}
          description: Those that `undo` can no longer reach. Joined, they are the game's record.
        text:
          type: array
          items: {type: string}
          description: The same orders, as `say` takes them.
        changes:
          type: array
          items: {$ref: '#/components/schemas/Of'}
          description: Make these on your board, after the drags and flips that you sent.
        next:
          anyOf:
          - {$ref: '#/components/schemas/Decision'}
          - {type: 'null'}
          description: Null once there is a `result`.
        now: {$ref: '#/components/schemas/Moment'}
        result:
          anyOf:
          - {$ref: '#/components/schemas/Result'}
          - {type: 'null'}
        start: {$ref: '#/components/schemas/Position', description: 'Where the record begins, if not with the position
            that was sent.'}
        shown: {$ref: '#/components/schemas/Shown'}
        warnings:
          type: array
          items: {$ref: '#/components/schemas/Violation'}
          description: 'In the first reply: what was assumed in reading the position.'
      required: [accepted, violations, game, log, effects, orders, text, changes, next, now, result]
      description: All of it may be shown to both sides, but for `game`, `start`, `violations` and the `options`
        of `next`.
    PlayRequest:
      type: object
      properties:
        $schema:
          description: The address of its JSON Schema, for an editor.
          anyOf:
          - {type: string}
          - {type: 'null'}
        comment:
          description: For people. It is not read or returned.
          anyOf:
          - {type: string}
          - {type: 'null'}
        meta: {description: 'Any value, for your own program. It is not read or returned.'}
        format:
          description: The version of this format.
          anyOf:
          - {type: integer, minimum: 1, maximum: 1}
          - {type: 'null'}
        fields:
          description: 'The reply holds only these of its fields. A dot picks a part of a field, or of each entry
            of a list, as in `position.turn` or `warnings.code`. Beside `orders`, ask for `status` too: it tells
            if one was refused.'
          anyOf:
          - type: array
            items: {type: string, maxLength: 80}
            maxItems: 100
          - {type: 'null'}
        position:
          anyOf:
          - {$ref: '#/components/schemas/Position'}
          - {type: 'null'}
        game:
          description: From a reply of `play`, unchanged. It stands in place of a position.
          anyOf:
          - {type: string}
          - {type: 'null'}
        bookmark:
          description: From a reply of `follow`, unchanged. It stands in place of a position.
          anyOf:
          - {type: string}
          - {type: 'null'}
        orders:
          anyOf:
          - type: array
            items: {$ref: '#/components/schemas/Order'}
            maxItems: 25000
          - {type: 'null'}
        seed:
          description: Rolls and draws whatever the orders leave out.
          anyOf:
          - {type: integer, minimum: -9223372036854775807, maximum: 9223372036854775807}
          - {type: string, maxLength: 80}
          - {type: 'null'}
        free:
          description: The orders are moves, attacks or SR with no card or activations.
          anyOf:
          - {type: boolean}
          - {type: 'null'}
        hands:
          description: The sides whose hands are read from a VASSAL file.
          anyOf:
          - type: array
            items: {$ref: '#/components/schemas/Side'}
            maxItems: 2
          - {type: 'null'}
        seat:
          description: The reply holds only what this seat may know. In a two-player game it is `cp` or `ap`.
          anyOf:
          - {$ref: '#/components/schemas/Seat'}
          - {type: 'null'}
        scenario:
          description: In place of what the file or position says.
          anyOf:
          - {$ref: '#/components/schemas/Scenario'}
          - {type: 'null'}
        options:
          description: In place of what the file or position says.
          anyOf:
          - type: array
            items: {$ref: '#/components/schemas/Option'}
            maxItems: 400
          - {type: 'null'}
        phase:
          description: In place of what the file or position says.
          anyOf:
          - {$ref: '#/components/schemas/Phase'}
          - {type: 'null'}
        active:
          description: In place of what the file or position says.
          anyOf:
          - {$ref: '#/components/schemas/Side'}
          - {type: 'null'}
        gestures:
          description: They are taken all or not at all.
          anyOf:
          - type: array
            items: {$ref: '#/components/schemas/PlayGesture'}
            maxItems: 25000
          - {type: 'null'}
        by:
          description: The side or seat that makes them. A gesture that is not its to make is refused.
          anyOf:
          - {$ref: '#/components/schemas/Seat'}
          - {type: 'null'}
        suppose:
          description: 'In the first request, beside a position or a file: whose action to try on its board.'
          anyOf:
          - {$ref: '#/components/schemas/Suppose'}
          - {type: 'null'}
        show:
          description: The reply has `shown`, for a tool that draws the whole board afresh. A first one also has
            `start`.
          anyOf:
          - {type: boolean}
          - {type: 'null'}
      additionalProperties: false
      description: A `game`, or to begin one a position, a file or a bookmark; and the gestures that come next.
    PlayUpload:
      type: object
      description: A saved file. An object or a list is written as JSON text, and a blank field is left out.
      properties:
        file: {type: string, format: binary, description: 'A VASSAL save or log, a position or record as JSON, or
            a text file of typed orders.'}
        module: {type: string, format: binary, description: 'Your own `.vmod`, for its geometry.'}
        game:
          type: string
          description: From a reply of `play`, unchanged. It stands in place of a position.
          examples: ['']
        bookmark:
          type: string
          description: From a reply of `follow`, unchanged. It stands in place of a position.
          examples: ['']
        orders:
          type: string
          examples: ['']
        seed:
          type: string
          description: Rolls and draws whatever the orders leave out.
          examples: ['']
        free:
          type: string
          description: The orders are moves, attacks or SR with no card or activations.
          examples: ['']
        seat:
          type: string
          description: The reply holds only what this seat may know. In a two-player game it is `cp` or `ap`.
          examples: ['']
        gestures:
          type: string
          description: They are taken all or not at all.
          examples: ['']
        by:
          type: string
          description: The side or seat that makes them. A gesture that is not its to make is refused.
          examples: ['']
        suppose:
          type: string
          description: 'In the first request, beside a position or a file: whose action to try on its board.'
          examples: ['']
        show:
          type: string
          description: The reply has `shown`, for a tool that draws the whole board afresh. A first one also has
            `start`.
          examples: ['']
      required: [file]
    ViewReply:
      type: object
      properties:
        $schema: {description: 'The address of its JSON Schema, for an editor.', type: string}
        comment: {description: For people. It is not read or returned., type: string}
        meta: {description: 'Any value, for your own program. It is not read or returned.'}
        format: {description: The version of this format., type: integer, minimum: 1, maximum: 1}
        scenario: {$ref: '#/components/schemas/Scenario'}
        options:
          description: Those that the scenario implies need not be listed.
          anyOf:
          - type: array
            items: {$ref: '#/components/schemas/Option'}
            maxItems: 400
          - {type: 'null'}
        turn: {type: integer, minimum: 1, maximum: 20}
        phase: {$ref: '#/components/schemas/Phase'}
        active:
          description: The side to act.
          anyOf:
          - {$ref: '#/components/schemas/Side'}
          - {type: 'null'}
        result:
          description: Once the phase is `over`.
          anyOf:
          - {$ref: '#/components/schemas/Result'}
          - {type: 'null'}
        actions:
          description: Each side's finished actions this turn.
          type: object
          propertyNames: {$ref: '#/components/schemas/Side'}
          additionalProperties:
            type: array
            items: {$ref: '#/components/schemas/ActionKind'}
            maxItems: 6
        vp: {type: integer, minimum: -999, maximum: 999}
        war_status: {$ref: '#/components/schemas/WarStatus'}
        commitment:
          type: object
          propertyNames: {$ref: '#/components/schemas/Side'}
          additionalProperties: {$ref: '#/components/schemas/Commitment'}
        entered:
          description: Nations that began neutral and are now at war.
          type: array
          items: {$ref: '#/components/schemas/Neutral'}
          maxItems: 400
        mandates: {$ref: '#/components/schemas/Mandates'}
        rp:
          description: Replacement points by pool; `A` is the Allied minors'.
          type: object
          propertyNames: {$ref: '#/components/schemas/RpPool'}
          additionalProperties: {type: number, minimum: 0, maximum: 999, multipleOf: 0.5}
        events:
          description: Each card played as an event, with the last turn on which it was.
          type: object
          propertyNames: {$ref: '#/components/schemas/Card'}
          additionalProperties: {type: integer, minimum: 1, maximum: 20}
        units:
          description: The units on the map, by space.
          type: object
          propertyNames: {$ref: '#/components/schemas/Space'}
          additionalProperties:
            type: array
            items: {$ref: '#/components/schemas/Unit'}
            maxItems: 24
        reserve:
          description: The Reserve Box.
          type: array
          items: {$ref: '#/components/schemas/Unit'}
          maxItems: 250
        eliminated:
          description: Units that can be rebuilt.
          type: array
          items: {$ref: '#/components/schemas/Unit'}
          maxItems: 250
        removed:
          description: Units that are gone for good.
          type: array
          items: {$ref: '#/components/schemas/Unit'}
          maxItems: 250
        control:
          description: The spaces that have changed hands.
          type: object
          propertyNames: {$ref: '#/components/schemas/Space'}
          additionalProperties: {$ref: '#/components/schemas/Side'}
        trenches:
          description: Each side's trenches, with their levels.
          type: object
          propertyNames: {$ref: '#/components/schemas/Side'}
          additionalProperties:
            type: object
            propertyNames: {$ref: '#/components/schemas/Space'}
            additionalProperties: {type: integer, minimum: 1, maximum: 2}
        forts:
          type: object
          propertyNames: {$ref: '#/components/schemas/Space'}
          additionalProperties: {$ref: '#/components/schemas/FortState'}
        beachhead:
          anyOf:
          - {$ref: '#/components/schemas/Beachhead'}
          - {type: 'null'}
        cards:
          type: object
          propertyNames: {$ref: '#/components/schemas/Side'}
          additionalProperties: {$ref: '#/components/schemas/Piles'}
        memo:
          anyOf:
          - {$ref: '#/components/schemas/Memo'}
          - {type: 'null'}
        action:
          anyOf:
          - {$ref: '#/components/schemas/Action'}
          - {type: 'null'}
        status: {description: Only if one of `orders` was not carried out; the view is then of the moment before
            it., $ref: '#/components/schemas/Status'}
        violations:
          description: If that order is illegal, why.
          type: array
          items: {$ref: '#/components/schemas/Violation'}
        needs: {description: 'If it is incomplete, what it waits for.', $ref: '#/components/schemas/Needs'}
      required: [scenario]
      description: A position as one seat may see it.
    ViewRequest:
      type: object
      properties:
        $schema:
          description: The address of its JSON Schema, for an editor.
          anyOf:
          - {type: string}
          - {type: 'null'}
        comment:
          description: For people. It is not read or returned.
          anyOf:
          - {type: string}
          - {type: 'null'}
        meta: {description: 'Any value, for your own program. It is not read or returned.'}
        format:
          description: The version of this format.
          anyOf:
          - {type: integer, minimum: 1, maximum: 1}
          - {type: 'null'}
        fields:
          description: 'The reply holds only these of its fields. A dot picks a part of a field, or of each entry
            of a list, as in `position.turn` or `warnings.code`. Beside `orders`, ask for `status` too: it tells
            if one was refused.'
          anyOf:
          - type: array
            items: {type: string, maxLength: 80}
            maxItems: 100
          - {type: 'null'}
        position:
          anyOf:
          - {$ref: '#/components/schemas/Position'}
          - {type: 'null'}
        game:
          description: From a reply of `play`, unchanged. It stands in place of a position.
          anyOf:
          - {type: string}
          - {type: 'null'}
        bookmark:
          description: From a reply of `follow`, unchanged. It stands in place of a position.
          anyOf:
          - {type: string}
          - {type: 'null'}
        orders:
          anyOf:
          - type: array
            items: {$ref: '#/components/schemas/Order'}
            maxItems: 25000
          - {type: 'null'}
        seed:
          description: Rolls and draws whatever the orders leave out.
          anyOf:
          - {type: integer, minimum: -9223372036854775807, maximum: 9223372036854775807}
          - {type: string, maxLength: 80}
          - {type: 'null'}
        free:
          description: The orders are moves, attacks or SR with no card or activations.
          anyOf:
          - {type: boolean}
          - {type: 'null'}
        hands:
          description: The sides whose hands are read from a VASSAL file.
          anyOf:
          - type: array
            items: {$ref: '#/components/schemas/Side'}
            maxItems: 2
          - {type: 'null'}
        seat: {description: 'In a two-player game, `cp` or `ap`.', $ref: '#/components/schemas/Seat'}
        scenario:
          description: In place of what the file or position says.
          anyOf:
          - {$ref: '#/components/schemas/Scenario'}
          - {type: 'null'}
        options:
          description: In place of what the file or position says.
          anyOf:
          - type: array
            items: {$ref: '#/components/schemas/Option'}
            maxItems: 400
          - {type: 'null'}
        phase:
          description: In place of what the file or position says.
          anyOf:
          - {$ref: '#/components/schemas/Phase'}
          - {type: 'null'}
        active:
          description: In place of what the file or position says.
          anyOf:
          - {$ref: '#/components/schemas/Side'}
          - {type: 'null'}
      required: [seat]
      additionalProperties: false
      description: A position, and who is looking.
    ViewUpload:
      type: object
      description: A saved file. An object or a list is written as JSON text, and a blank field is left out.
      properties:
        file: {type: string, format: binary, description: 'A VASSAL save or log, a position or record as JSON, or
            a text file of typed orders.'}
        module: {type: string, format: binary, description: 'Your own `.vmod`, for its geometry.'}
        game:
          type: string
          description: From a reply of `play`, unchanged. It stands in place of a position.
          examples: ['']
        bookmark:
          type: string
          description: From a reply of `follow`, unchanged. It stands in place of a position.
          examples: ['']
        orders:
          type: string
          examples: ['']
        seed:
          type: string
          description: Rolls and draws whatever the orders leave out.
          examples: ['']
        free:
          type: string
          description: The orders are moves, attacks or SR with no card or activations.
          examples: ['']
        seat:
          type: string
          description: In a two-player game, `cp` or `ap`.
          examples: [ap]
      required: [file, seat]
    TeamTable:
      type: object
      properties:
        teams:
          description: 'The sides with two players. Left out: each side that no seat `ap` or `cp` plays.'
          type: array
          items: {$ref: '#/components/schemas/Side'}
          maxItems: 2
        round: {description: The Action Round., type: integer, minimum: 1, maximum: 6}
        hands:
          description: A hand that is left out is unknown.
          type: object
          propertyNames: {$ref: '#/components/schemas/Seat'}
          additionalProperties:
            type: array
            items:
              anyOf:
              - {type: string, minLength: 1, maxLength: 80}
              - {type: integer, minimum: 0, maximum: 999}
            maxItems: 400
        stacks:
          description: A unit's nation is the letters that its name begins with.
          type: object
          additionalProperties:
            type: array
            items: {type: string, minLength: 1, maxLength: 80}
            maxItems: 24
          maxProperties: 400
        greece:
          description: The side that Greece has joined.
          anyOf:
          - {$ref: '#/components/schemas/Side'}
          - {type: 'null'}
        brest_litovsk: {description: Treaty of Brest-Litovsk has been played., type: boolean}
        ru_cedes_cards: {description: 'For this turn, `ap-ru` lets its partner play its cards.', type: boolean}
        ah_collapsed: {description: Austria-Hungary has collapsed., type: boolean}
      additionalProperties: false
      description: As much of a game of Illusions of Glory as the question needs.
    PlayAct:
      type: object
      properties:
        do: {type: string, const: play}
        card:
          description: Left out for the cardless 1 OPS.
          anyOf:
          - {type: string, minLength: 1, maxLength: 80}
          - {type: integer, minimum: 0, maximum: 999}
        as: {$ref: '#/components/schemas/CardUse'}
      required: [do]
      additionalProperties: false
      description: This round's play for the seat's side.
    RecordAct:
      type: object
      properties:
        do: {type: string, const: record}
        card:
          anyOf:
          - {type: string, minLength: 1, maxLength: 80}
          - {type: integer, minimum: 0, maximum: 999}
      required: [card, do]
      additionalProperties: false
      description: Recording the Replacement Points of a card.
    CommandAct:
      type: object
      properties:
        do: {type: string, const: command}
        unit: {type: string, minLength: 1, maxLength: 80}
        space: {description: 'Left out, the stack that holds the unit.', type: string, minLength: 1, maxLength: 80}
        for:
          type: string
          enum: [move, attack, advance, retreat, loss, sr]
      required: [do, for, unit]
      additionalProperties: false
      description: An order to one unit.
    SpendAct:
      type: object
      properties:
        do: {type: string, const: spend}
        pool:
          type: string
          enum: [RU, IT, AP-A, AH, GE, CP-A]
      required: [do, pool]
      additionalProperties: false
      description: Spending Replacement Points.
    UprisingAct:
      type: object
      properties:
        do: {type: string, const: uprising}
        nation:
          type: string
          enum: [GE, AH, RU]
      required: [do, nation]
      additionalProperties: false
      description: Placing an Uprising unit.
    CedeAct:
      type: object
      properties:
        do: {type: string, const: cede}
      required: [do]
      additionalProperties: false
      description: Deciding, after Brest-Litovsk, who plays the cards of `ap-ru` this turn.
    Act:
      oneOf:
      - {$ref: '#/components/schemas/PlayAct'}
      - {$ref: '#/components/schemas/RecordAct'}
      - {$ref: '#/components/schemas/CommandAct'}
      - {$ref: '#/components/schemas/SpendAct'}
      - {$ref: '#/components/schemas/UprisingAct'}
      - {$ref: '#/components/schemas/CedeAct'}
      discriminator:
        propertyName: do
        mapping: {play: '#/components/schemas/PlayAct', record: '#/components/schemas/RecordAct', command: '#/components/schemas/CommandAct',
          spend: '#/components/schemas/SpendAct', uprising: '#/components/schemas/UprisingAct', cede: '#/components/schemas/CedeAct'}
    TeamCheckReply:
      type: object
      properties:
        legal: {type: boolean}
        violations:
          type: array
          items: {$ref: '#/components/schemas/Violation'}
          description: '`rule` is the variant''s clause, such as `4.4.1.A.11`.'
        warnings:
          type: array
          items: {$ref: '#/components/schemas/Violation'}
        seats:
          type: array
          items: {$ref: '#/components/schemas/Seat'}
          description: All who may.
      required: [legal, violations, warnings, seats]
      description: Whether the seat may do it.
    TeamCheckRequest:
      type: object
      properties:
        fields:
          description: 'The reply holds only these of its fields. A dot picks a part of a field, or of each entry
            of a list, as in `position.turn` or `warnings.code`. Beside `orders`, ask for `status` too: it tells
            if one was refused.'
          anyOf:
          - type: array
            items: {type: string, maxLength: 80}
            maxItems: 100
          - {type: 'null'}
        table:
          anyOf:
          - {$ref: '#/components/schemas/TeamTable'}
          - {type: 'null'}
        by: {$ref: '#/components/schemas/Seat'}
        act: {$ref: '#/components/schemas/Act'}
      required: [act, by]
      additionalProperties: false
      description: One act in a game of Illusions of Glory.
    OwnCard:
      type: object
      properties:
        id:
          description: The card's number.
          anyOf:
          - {type: string, pattern: '^[0-9]{1,3}$'}
          - {type: integer, minimum: 0, maximum: 999}
        name: {type: string, minLength: 1, maxLength: 80}
        ops: {type: integer, minimum: 0, maximum: 20}
        deck: {description: '`mobilization` for the cards that begin the game.', type: string, minLength: 1, maxLength: 80}
      required: [id]
      additionalProperties: false
      description: A Strategy Card of Illusions of Glory.
    TeamDealReply:
      type: object
      properties:
        legal: {type: boolean}
        violations:
          type: array
          items: {$ref: '#/components/schemas/Violation'}
          description: '`rule` is the variant''s clause, such as `4.4.1.A.11`.'
        warnings:
          type: array
          items: {$ref: '#/components/schemas/Violation'}
        hands:
          type: object
          propertyNames: {$ref: '#/components/schemas/Seat'}
          additionalProperties:
            type: array
            items: {type: string}
          description: The pick is the dealer's first card.
        draw_pile:
          type: array
          items: {type: string}
          description: The top card first.
      required: [legal, violations, warnings, hands, draw_pile]
      description: The deal, which is empty if it is refused.
    TeamDealRequest:
      type: object
      properties:
        fields:
          description: 'The reply holds only these of its fields. A dot picks a part of a field, or of each entry
            of a list, as in `position.turn` or `warnings.code`. Beside `orders`, ask for `status` too: it tells
            if one was refused.'
          anyOf:
          - type: array
            items: {type: string, maxLength: 80}
            maxItems: 100
          - {type: 'null'}
        side: {$ref: '#/components/schemas/Side'}
        scenario:
          type: string
          enum: [campaign, limited_war, brusilov]
        cards:
          description: The side's whole deck.
          type: array
          items: {$ref: '#/components/schemas/OwnCard'}
          maxItems: 400
        pick:
          description: The opening pick, by number or name; needed where there is a choice.
          anyOf:
          - {type: string, minLength: 1, maxLength: 80}
          - {type: integer, minimum: 0, maximum: 999}
          - {type: 'null'}
        seed:
          description: Decides the shuffle; by default 0.
          anyOf:
          - {type: integer, minimum: -9223372036854775807, maximum: 9223372036854775807}
          - {type: string, maxLength: 80}
          - {type: 'null'}
        by:
          description: The dealer, to have that judged too.
          anyOf:
          - {$ref: '#/components/schemas/Seat'}
          - {type: 'null'}
      required: [cards, scenario, side]
      additionalProperties: false
      description: A team's cards at the start of a game of Illusions of Glory.
    EarlierBoard:
      type: object
      properties:
        position: {$ref: '#/components/schemas/Position'}
        bookmark: {description: 'From a reply of `follow`, unchanged.', type: string}
        game: {description: 'From a reply of `play`, unchanged.', type: string}
      additionalProperties: false
      description: An earlier board of the same game. Give exactly one of these.
    Threat:
      type: object
      properties:
        side: {$ref: '#/components/schemas/Side', description: Whose units they are.}
        cut_off:
          type: object
          propertyNames: {$ref: '#/components/schemas/Space'}
          additionalProperties:
            type: array
            items: {$ref: '#/components/schemas/Unit'}
            maxItems: 24
        ops: {type: integer}
        orders:
          type: array
          items: {$ref: '#/components/schemas/Order'}
          description: The enemy's activations and moves.
        text: {type: string, description: The threat as a heading for `moves`.}
        moves:
          type: array
          items: {type: string}
          description: Each move in words.
        news:
          anyOf:
          - type: string
            enum: [new, cheaper]
          - {type: 'null'}
          description: Given `since`; null if it was there already.
        ops_before: {type: integer, description: What a threat that is `cheaper` cost on the earlier board.}
      required: [side, cut_off, ops, orders, text, moves]
      description: The cheapest way to cut some units off.
    AttackThreat:
      type: object
      properties:
        side: {$ref: '#/components/schemas/Side', description: Whose units they are.}
        cut_off:
          type: object
          propertyNames: {$ref: '#/components/schemas/Space'}
          additionalProperties:
            type: array
            items: {$ref: '#/components/schemas/Unit'}
            maxItems: 24
          description: Not counting the defenders, wherever they retreat.
        ops: {type: integer}
        target: {$ref: '#/components/schemas/Space'}
        chance: {type: number, description: The `advance` that `odds` gives for the attack.}
        forced_chance: {type: number, description: 'Its `forced_advance`: the chance if the defenders stand fast
            whenever they can.'}
        orders:
          type: array
          items: {$ref: '#/components/schemas/Order'}
          description: The activations and the whole attack, with dice that give the advance.
        text: {type: string, description: The threat as a heading for `moves`.}
        moves:
          type: array
          items: {type: string}
          description: The attack and the advance in words.
      required: [side, cut_off, ops, target, chance, forced_chance, orders, text, moves]
      description: A cut that needs one attack, by the strongest group that can be paid for, and an advance into
        its target.
    ThreatsReply:
      type: object
      properties:
        warnings:
          type: array
          items: {$ref: '#/components/schemas/Violation'}
          description: Doubts, alerts, and what was assumed or corrected in reading the position.
        status: {$ref: '#/components/schemas/Status', description: Only if one of `orders` was not carried out;
            the answer is then for the moment before it.}
        needs:
          anyOf:
          - {$ref: '#/components/schemas/Needs'}
          - {type: 'null'}
        violations:
          type: array
          items: {$ref: '#/components/schemas/Violation'}
        threats:
          type: array
          items: {$ref: '#/components/schemas/Threat'}
        units_searched: {type: integer, description: Every plan of up to this many moving units was considered.}
        cut_short: {type: boolean, description: 'The budget ran out, so a larger plan may have been missed.'}
        caveat:
          anyOf:
          - {type: string}
          - {type: 'null'}
          description: A sentence that says so, if the search was cut short.
        budget: {type: integer, description: The search steps allowed to each side's larger plans.}
        warning:
          anyOf:
          - {type: string}
          - {type: 'null'}
          description: Given `since`, the news as text to paste; null if there is none.
        attack_threats:
          type: array
          items: {$ref: '#/components/schemas/AttackThreat'}
          description: Given `attacks`; the likeliest first.
        attacks_caveat:
          anyOf:
          - {type: string}
          - {type: 'null'}
          description: A sentence, if some attacks were not looked at.
      required: [warnings, threats, units_searched, cut_short, caveat, budget]
      description: The threats, the cheapest first.
    ThreatsRequest:
      type: object
      properties:
        $schema:
          description: The address of its JSON Schema, for an editor.
          anyOf:
          - {type: string}
          - {type: 'null'}
        comment:
          description: For people. It is not read or returned.
          anyOf:
          - {type: string}
          - {type: 'null'}
        meta: {description: 'Any value, for your own program. It is not read or returned.'}
        format:
          description: The version of this format.
          anyOf:
          - {type: integer, minimum: 1, maximum: 1}
          - {type: 'null'}
        fields:
          description: 'The reply holds only these of its fields. A dot picks a part of a field, or of each entry
            of a list, as in `position.turn` or `warnings.code`. Beside `orders`, ask for `status` too: it tells
            if one was refused.'
          anyOf:
          - type: array
            items: {type: string, maxLength: 80}
            maxItems: 100
          - {type: 'null'}
        position:
          anyOf:
          - {$ref: '#/components/schemas/Position'}
          - {type: 'null'}
        game:
          description: From a reply of `play`, unchanged. It stands in place of a position.
          anyOf:
          - {type: string}
          - {type: 'null'}
        bookmark:
          description: From a reply of `follow`, unchanged. It stands in place of a position.
          anyOf:
          - {type: string}
          - {type: 'null'}
        orders:
          anyOf:
          - type: array
            items: {$ref: '#/components/schemas/Order'}
            maxItems: 25000
          - {type: 'null'}
        seed:
          description: Rolls and draws whatever the orders leave out.
          anyOf:
          - {type: integer, minimum: -9223372036854775807, maximum: 9223372036854775807}
          - {type: string, maxLength: 80}
          - {type: 'null'}
        free:
          description: The orders are moves, attacks or SR with no card or activations.
          anyOf:
          - {type: boolean}
          - {type: 'null'}
        hands:
          description: The sides whose hands are read from a VASSAL file.
          anyOf:
          - type: array
            items: {$ref: '#/components/schemas/Side'}
            maxItems: 2
          - {type: 'null'}
        seat:
          description: The reply holds only what this seat may know. In a two-player game it is `cp` or `ap`.
          anyOf:
          - {$ref: '#/components/schemas/Seat'}
          - {type: 'null'}
        scenario:
          description: In place of what the file or position says.
          anyOf:
          - {$ref: '#/components/schemas/Scenario'}
          - {type: 'null'}
        options:
          description: In place of what the file or position says.
          anyOf:
          - type: array
            items: {$ref: '#/components/schemas/Option'}
            maxItems: 400
          - {type: 'null'}
        phase:
          description: In place of what the file or position says.
          anyOf:
          - {$ref: '#/components/schemas/Phase'}
          - {type: 'null'}
        active:
          description: In place of what the file or position says.
          anyOf:
          - {$ref: '#/components/schemas/Side'}
          - {type: 'null'}
        since:
          description: The reply then says which threats are new or cheaper than on this board.
          anyOf:
          - {$ref: '#/components/schemas/EarlierBoard'}
          - {type: 'null'}
        side:
          description: Whose supply is at risk; left out, each side's.
          anyOf:
          - {$ref: '#/components/schemas/Side'}
          - {type: 'null'}
        ops:
          description: The most that the enemy may spend; by default 5.
          anyOf:
          - {type: integer, minimum: 0, maximum: 5}
          - {type: 'null'}
        attacks:
          description: Also list, apart, the threats that need one attack and an advance.
          anyOf:
          - {type: boolean}
          - {type: 'null'}
      additionalProperties: false
      description: A position, and whose supply to look at.
    ThreatsUpload:
      type: object
      description: A saved file. An object or a list is written as JSON text, and a blank field is left out.
      properties:
        file: {type: string, format: binary, description: 'A VASSAL save or log, a position or record as JSON, or
            a text file of typed orders.'}
        module: {type: string, format: binary, description: 'Your own `.vmod`, for its geometry.'}
        before: {type: string, format: binary, description: 'An earlier board as a file, in place of `since`.'}
        game:
          type: string
          description: From a reply of `play`, unchanged. It stands in place of a position.
          examples: ['']
        bookmark:
          type: string
          description: From a reply of `follow`, unchanged. It stands in place of a position.
          examples: ['']
        orders:
          type: string
          examples: ['']
        seed:
          type: string
          description: Rolls and draws whatever the orders leave out.
          examples: ['']
        free:
          type: string
          description: The orders are moves, attacks or SR with no card or activations.
          examples: ['']
        seat:
          type: string
          description: The reply holds only what this seat may know. In a two-player game it is `cp` or `ap`.
          examples: ['']
        since:
          type: string
          description: The reply then says which threats are new or cheaper than on this board.
          examples: ['']
        side:
          type: string
          description: Whose supply is at risk; left out, each side's.
          examples: ['']
        ops:
          type: string
          description: The most that the enemy may spend; by default 5.
          examples: ['']
        attacks:
          type: string
          description: Also list, apart, the threats that need one attack and an advance.
          examples: ['']
      required: [file]
    KnownCode:
      type: string
      enum: [wrong-phase, not-your-turn, game-over, no-action, action-under-way, no-actions-left, out-of-sequence,
        not-a-free-order, beyond-any-card, card-needed, card-not-held, must-open-with-guns, sr-twice-running, rp-twice-running,
        event-only, influenza, no-peace-terms, peace-out-of-range, prerequisite-unmet, combat-card-as-event, already-at-war,
        second-neutral-entry, reinforcement-on-turn-1, second-reinforcement, nowhere-to-place, nothing-to-place,
        unit-not-placed, wrong-place, wrong-unit, no-free-trench, event-used-up, event-unfinished, not-operations,
        activation-too-late, nothing-to-activate, already-activated, too-few-ops, near-east-activation, desert-in-summer,
        unit-not-there, enemy-unit, neutral-unit, not-activated, already-acted, out-of-supply, not-adjacent, dashed-line,
        caucasus-crossing, neutral-space, closed-beach, near-east-barred, bef-abroad, army-in-italy, german-army-on-italian-border,
        channel-port, german-fort-on-turn-1, treaty-borders, treaty-stacking, empty-move, stack-finished-moving,
        move-too-far, enemy-in-the-way, past-a-fort, ends-under-attack-marker, overstacked, not-overstacked, overstacked-on-purpose,
        too-few-besiegers, no-siege, siege-rolled-twice, siege-not-rolled, entrench-too-soon, corps-cannot-entrench,
        entrenched-twice, trench-at-limit, no-attackers, nothing-to-attack, space-attacked-twice, only-retreated-units,
        no-common-space, london-alone, besieged-from-outside, besiegers-needed, russian-fort-too-soon, treaty-attack,
        attack-forbidden, no-flank, wrong-pin, not-a-combat-card, card-conditions, card-for-a-fort, card-out-of-supply,
        card-out-of-step, card-used-this-round, offensive-not-available, losses-too-low, losses-too-high, loss-priority,
        army-must-fall, wrong-replacement, withdrawal-corps-first, wrong-restore, not-in-the-combat, cannot-hold,
        must-retreat, cannot-retreat, retreat-length, retreat-blocked, retreat-priority, retreat-possible, cannot-advance,
        advance-too-far, choice-not-offered, not-an-sr-action, too-few-sr-points, sr-twice, no-sr-route, sr-to-enemy-space,
        sr-out-of-supply, sr-lifts-siege, army-by-sea, army-to-reserve, no-place-from-reserve, russian-sr-abroad,
        near-east-sr, salonika-sr, too-few-rps, already-full, not-eliminated, gone-for-good, irreplaceable, capital-lost,
        allys-supply-source, not-discardable, card-not-in-pile, wrong-draw, early-reshuffle, enemies-together, too-many-counters,
        card-misplaced, hand-too-large, options-clash, control-marker, siege-marker, trench-marker, vp-marker, war-status-marker,
        action-chart, siege-lapsed, card-not-in-deck, card-from-discards, option-ignored, options-cleared, fields-passed-over,
        orders-passed-over, orders-not-judged, order-unfinished, choice-owed, not-asked, no-such-option, already-decided,
        nothing-to-undo, seed-rolls, ahead-of-the-roll, not-understood, attrition-units, attrition-spaces, mandate-unmet,
        french-mutiny, no-replacement-corps, victory-within-reach, no-such-seat, seat-needed, wrong-side, not-your-round,
        not-your-unit, not-your-command, stacked-command, not-your-card, not-your-pool, not-your-uprising, not-the-dealer,
        cards-not-ceded, cannot-cede, hand-unknown, mixed-stack, pick-needed, wrong-pick, too-few-cards, cards-missing,
        assumed-scenario, assumed-options, assumed-phase, assumed-action-over, assumed-cards-elsewhere, assumed-war-status,
        assumed-event-turns, unit-off-centre, unit-astray, marker-astray, unknown-unit, unreadable-pieces, stale-control-marker,
        stale-siege-marker, two-control-markers, two-trenches, marker-without-fort, track-disagrees, early-blockade,
        unknown-version, module-mismatch, module-extension, spaces-missing, file-unfinished, log-damaged, logs-do-not-join,
        unexplained-change, loss-without-combat, no-attacker, army-not-replaced, fort-stands, retreated-units, wrong-result,
        card-not-applied, trench-forgotten, nobody-to-entrench, trench-roll-failed, siege-roll-failed, attrition-skipped,
        attack-not-shown, units-held-back, dice-colours, dice-unused, die-undone, actions-overlap, event-not-shown,
        out-of-turn, card-without-effect, spare-activation, wrong-activation-marker, marker-unexplained, turn-marker,
        wrong-box, put-right, agreed, agreement-lapsed, card-not-shown, cards-not-shown, dice-not-shown, rps-not-shown,
        seats-not-shown, target-not-shown, assumed-retry, combat-unfinished, not-yet-mended, no-result, actions-miscounted,
        not-judged]
    KnownProblemCode:
      type: string
      enum: [bad-input, bad-request, damaged-game, not-found, referee-fault, stale-bookmark, too-large, too-many]
  responses:
    Problem400:
      description: The request is not well-formed HTTP.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    Problem404:
      description: A name in the path is unknown.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    Problem413:
      description: The request is past one of the limits.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    Problem415:
      description: The body has a Content-Encoding.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    Problem422:
      description: The request cannot be understood; `detail` names the field or the cause.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    Problem429:
      description: The service is busy. Try again after the seconds in `Retry-After`.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    Problem500:
      description: A fault in the referee.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
  parameters:
    fields:
      name: fields
      in: query
      description: 'The reply holds only these of its fields. A dot picks a part of a field, or of each entry of
        a list, as in `position.turn` or `warnings.code`. Beside `orders`, ask for `status` too: it tells if one
        was refused.'
      schema:
        type: array
        items: {type: string, maxLength: 80}
        maxItems: 100
      explode: false
    hands:
      name: hands
      in: query
      description: The sides whose hands are read from a VASSAL file.
      schema:
        type: array
        items: {$ref: '#/components/schemas/Side'}
        maxItems: 2
      explode: false
    scenario:
      name: scenario
      in: query
      description: In place of what the file or position says.
      schema: {$ref: '#/components/schemas/Scenario'}
      explode: false
    options:
      name: options
      in: query
      description: In place of what the file or position says.
      schema:
        type: array
        items: {$ref: '#/components/schemas/Option'}
        maxItems: 400
      explode: false
    phase:
      name: phase
      in: query
      description: In place of what the file or position says.
      schema: {$ref: '#/components/schemas/Phase'}
      explode: false
    active:
      name: active
      in: query
      description: In place of what the file or position says.
      schema: {$ref: '#/components/schemas/Side'}
      explode: false
