id: physical
