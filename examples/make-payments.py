"""Prints payments.csv: made-up transfers between 400 accounts, eight of which pass money round among themselves."""

import random

random.seed(1)
accounts = [f"acct{number:03}" for number in range(400)]
activity = [1 / (rank + 3) ** 0.6 for rank in range(400)]
pairs = [random.choices(accounts, activity, k=2) for _ in range(900)]

ring = ["acct117", "acct152", "acct188", "acct203", "acct241", "acct276", "acct319", "acct364"]
pairs += [[ring[i], ring[(i + step) % 8]] for i in range(8) for step in (1, 2, 3)]
random.shuffle(pairs)

print("source,target,amount")
for payer, payee in pairs:
    if payer != payee:
        print(f"{payer},{payee},{random.lognormvariate(4, 1):.2f}")
