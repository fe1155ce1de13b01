"""Snake for Gymnasium 1.2 and later: `pip install "snakekit[gymnasium]"`.

>>> import gymnasium
>>> env = gymnasium.make("snakekit/Snake-v0", width=8, height=6)
>>> env.reset(seed=1)[0].shape
(6, 8)
>>> envs = gymnasium.make_vec("snakekit/Snake-v0", num_envs=1024)
>>> envs.reset(seed=1)[0].shape
(1024, 12, 12)

Both take the keywords of `Settings`.
"""

from snakekit.env._settings import Settings
from snakekit.env._single import SnakeEnv
from snakekit.env._vector import SnakeVectorEnv

__all__ = ["Settings", "SnakeEnv", "SnakeVectorEnv"]
