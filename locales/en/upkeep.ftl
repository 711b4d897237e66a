## What parents are told when Hintling itself needs looking after

-upkeep-doctor = Whoever runs Hintling can find out more with: hintling doctor

upkeep-misfit-request = The AI model's service is turning down my requests, so my help may be simpler than usual. Worry alerts still work. { -upkeep-doctor }
upkeep-misfit-context = Some homework was too long for the AI model as it is set up, so my help with it was simpler than usual. { -upkeep-doctor }
upkeep-disk-low = The computer that I run on has only { $megabytes } MB of disk space left. Please make some room. Once it is full, I can't save messages or help with homework.
upkeep-restored = My records were damaged, so I have gone back to my backup from { $when }. Chats, alerts and changes since then are missing. Please check in with your children. If you added, removed or unpaired anyone after that, do it again.
upkeep-no-backup = I couldn't make today's backup. Your earlier ones are kept. { -upkeep-doctor }
