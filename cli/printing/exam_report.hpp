// An exam's score, for people.
#pragma once

#include <string>

#include "analysis/agents/exam.hpp"

namespace bagh {

std::string exam_as_text(const ExamAnswer& answer);

}  // namespace bagh
