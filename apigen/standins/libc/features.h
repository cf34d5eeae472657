/* crt/host_config.h includes this, and needs nothing from it to be read. */
