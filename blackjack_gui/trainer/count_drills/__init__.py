"""What the counting drills ask. Each knack has a `Subject`, and all ask the same `Problem`."""
