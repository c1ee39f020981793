#pragma once

#include "core/scan/vision_plugin.h"

namespace pasapas::vision {

/// As VisionPlugin::look.
std::vector<GridReading> look(const QImage& picture, const QPolygonF& corners, const std::stop_token& stop);

} // namespace pasapas::vision
