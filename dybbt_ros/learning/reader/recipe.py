"""How the reader is trained. The defaults make the shipped one."""

from pydantic import BaseModel


class ReaderRecipe(BaseModel):
    base: str = "sentence-transformers/all-MiniLM-L12-v2"
    updates: int = 4500
    batch: int = 32
    rank: int = 32
    learning_rate: float = 1.2e-3
    seed: int = 0
