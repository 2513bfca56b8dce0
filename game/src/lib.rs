//! What is seen and heard of Rungs.
