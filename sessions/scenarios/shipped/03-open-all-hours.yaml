# Model-written.
format: 1
title: Open all hours
brief: >-
  You work for a regional authority that serves two million people. Over the years, nearly every
  form and licence has moved online, on dozens of small systems from as many suppliers. This
  morning the national cyber agency rang. They cannot say much, but suggest that you take a look.
objective: customer-data
ceiling: 8
campaign: C0017
pins: [CM-08]
steps:
  - stage: entry
    technique: T1190
    note: The system is on nobody's list. Ask how the team would find others like it.
    read_out: >-
      The way in was a livestock licensing site, bought by one department nine years ago. Its logs
      show a single strange request, followed by a great many more. Central IT did not know it existed.
    questions:
      - Do you have a list of everything that you expose to the internet? Who checks it?
  - stage: foothold
    technique: T1505
    note: In the real campaign, some victims were broken into again after cleaning up.
    read_out: >-
      The supplier patched the site last month and declared the matter closed. But a few extra lines
      had already been added to it, and they still carry out any order that comes with the right word.
    questions:
      - After mending a flaw, who checks whether it had already been used?
  - stage: elevation
    technique: T1134
    note: Keep this plain. The website's account was weak, and it borrowed a strong one.
    read_out: >-
      The website runs under a humble account, as it should. The intruder tricked the server's most
      powerful account into connecting, took its pass, and has been wearing it since.
    questions:
      - If one public server were wholly taken over, what else could it reach?
  - stage: expansion
    technique: T1003
    note: Ask whether servers share an administrator's password. Many teams will not be sure.
    read_out: >-
      The server's store of passwords was copied to a temporary folder at 02:14. One of them is the
      administrator's password that was used to set up sixty other servers.
    questions:
      - Which passwords are shared between machines, and what breaks if you change them?
  - stage: objective
    technique: T1567
    note: The duty to notify starts from awareness. Have someone note the time aloud.
    read_out: >-
      Names, addresses and dates of birth are leaving in batches, bound for a well-known cloud
      service that half of your own sites rely on. The largest table is still in the queue.
    questions:
      - Could you say whose records had gone, and which details?
      - Who decides whether the people affected are told?
complications:
  - {round: 3, card: logs-expire}
  - {round: 6, card: regulators-clock}
  - {round: 9, card: screenshot}
questions:
  - How would a warning from outside reach the right person in your organisation?
  - Which personal data do you hold that you no longer need?
