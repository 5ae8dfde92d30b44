"""The computer staffs: one policy for every army, for the demo and the simulator."""
