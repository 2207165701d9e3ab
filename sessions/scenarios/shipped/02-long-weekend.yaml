# Model-written.
format: 1
title: The long weekend
brief: >-
  You run a freight company with four depots and three hundred lorries. It is four o'clock on the
  Friday before a bank holiday, and half of IT has already left. The service desk has had two calls
  about slow computers, and one alert that closed itself.
objective: ransom
ceiling: 8
campaign: C0015
pins: [CP-09]
steps:
  - stage: entry
    technique: T1566
    note: The clerk did as the job requires. Steer the team away from blaming her.
    read_out: >-
      On Monday a clerk in accounts got an email about a disputed delivery, with the paperwork
      attached. She gets forty like it every week. Five colleagues had the same one, and nobody
      reported it.
    questions:
      - How does someone report a doubtful email, and what happens in the next ten minutes?
      - Could you find and remove every copy of one message?
  - stage: foothold
    technique: T1204
    note: Ask whether macros are really needed, and who would object if they were switched off.
    read_out: >-
      The document opened blank, with a banner asking her to enable its content. She did. It stayed
      blank, so she deleted it and got on with her day. Her computer has had a second user ever since.
    questions:
      - Would a colleague who clicked feel safe telling you so?
  - stage: elevation
    technique: T1218
    note: The alert in the brief came from this step. It was closed because the program was trusted.
    read_out: >-
      The alert that closed itself was right. A genuine part of Windows has been running the
      intruder's code all week, and your tools waved it through because of who had signed it.
    questions:
      - Who looks at the alerts that close automatically?
  - stage: expansion
    technique: T1021
    note: Press for a decision on cutting the links between depots, and on who may take it.
    read_out: >-
      An administrator's account has opened remote desktops on the file server, the backup console
      and the system that routes your lorries. The administrator has been on a beach since Tuesday.
    questions:
      - Can an ordinary office computer reach your backup system?
      - How quickly could you change every administrator's password?
  - stage: objective
    technique: T1486
    note: If the talk turns to paying, ask who decides, and whose legal advice they would need.
    read_out: >-
      The same new program sits on every server, with a text file beside it that begins "All of
      your files". One depot's shared drive is already unreadable. The rest are due tonight.
    questions:
      - Who may order everything switched off, and can you reach them now?
      - What is your position on paying, and who has agreed it?
complications:
  - {round: 2, card: out-of-reach}
  - {round: 6, card: payday}
questions:
  - The real intrusion took five days from start to finish. On which day would you have noticed?
  - How long could you trade with no computers at all?
