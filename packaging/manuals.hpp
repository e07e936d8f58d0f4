// Fills the templates beside this file from the commands' own declarations, so they stay true.
#pragma once

#include <string>

namespace bagh {

std::string fill_man_page(std::string text);
std::string fill_completion(std::string text);

}  // namespace bagh
