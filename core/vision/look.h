#pragma once

#include "core/scan/sighting.h"

namespace pasapas::vision {

/// As Eye::look.
std::vector<Sighting> look(const QImage& picture, const QPolygonF& corners, const std::stop_token& stop);

} // namespace pasapas::vision
