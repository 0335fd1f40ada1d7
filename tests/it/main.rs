//! The integration tests. They are one binary, because each further one costs a long link.

mod model;
mod sandbox_dialect;
mod sandbox_host;
mod sandbox_python;
mod sandbox_wall;
