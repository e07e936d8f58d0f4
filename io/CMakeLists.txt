bagh_layer(io)
target_link_libraries(bagh_io PUBLIC fmt::fmt PRIVATE Iconv::Iconv)
