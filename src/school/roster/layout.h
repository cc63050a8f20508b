#pragma once

#include "school/roster/table.h"

namespace numberyard::roster {

// A list that was laid out for the page, as one pupil a row under one set of headings. Pupils who stood side
// by side share their row's number.
[[nodiscard]] Sheet straightened(Sheet sheet);

} // namespace numberyard::roster
