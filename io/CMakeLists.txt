bagh_layer(io)
target_link_libraries(bagh_io PUBLIC bagh_fmt PRIVATE bagh_utfcpp)
