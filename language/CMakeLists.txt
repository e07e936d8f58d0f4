bagh_layer(language USES analysis LINKS PRIVATE PkgConfig::icu nlohmann_json::nlohmann_json)

bagh_embed(bagh_language catalogues.inc catalogues/*.arb)
