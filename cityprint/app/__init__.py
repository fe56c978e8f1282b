"""The app. It reads marts, and computes nothing that belongs in one."""
