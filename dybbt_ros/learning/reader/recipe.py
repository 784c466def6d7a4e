"""How the reader is trained. The defaults make the shipped one."""

from pydantic import BaseModel


class ReaderRecipe(BaseModel):
    base: str = "sentence-transformers/all-MiniLM-L6-v2"
    updates: int = 3000
    batch: int = 32
    rank: int = 32
    learning_rate: float = 1e-3
    seed: int = 0
