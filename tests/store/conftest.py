from tests.store.phones import phones

__all__ = ["phones"]
