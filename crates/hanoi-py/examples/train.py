"""Trains a small chat model on generated puzzles with TRL's GRPO, for one step on a CPU.

pip install trl
python train.py
"""

from datasets import Dataset
from trl import GRPOConfig, GRPOTrainer

import hanoi_toolkit as hanoi

rows = hanoi.generate([1, 2], count=4, seed=1)
chats = [row | {"prompt": [{"role": "user", "content": row["prompt"]}]} for row in rows]

trainer = GRPOTrainer(
    model="HuggingFaceTB/SmolLM2-135M-Instruct",
    reward_funcs=hanoi.reward,
    train_dataset=Dataset.from_list(chats),
    args=GRPOConfig(
        output_dir="hanoi-model",
        max_steps=1,
        per_device_train_batch_size=4,
        num_generations=4,
        max_completion_length=24,
        logging_steps=1,
        use_cpu=True,
        bf16=False,
    ),
)
trainer.train()
