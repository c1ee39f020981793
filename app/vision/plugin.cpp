// The plugin that brings in OpenCV, Qt PDF and the network, so that the programs start without them.
#include "core/vision/look.h"

#include <QBuffer>
#ifdef QT_PDF_LIB
#include <QPdfDocument>
#endif

#include <opencv2/core/utility.hpp>

namespace pasapas {
namespace {

class OpenCvPlugin final : public VisionPlugin {
public:
    // Its callers have threads of their own.
    OpenCvPlugin() { cv::setNumThreads(0); }
    virtual ~OpenCvPlugin() = default;
    Q_DISABLE_COPY_MOVE(OpenCvPlugin)

    std::vector<GridReading> look(const QImage& picture, const QPolygonF& corners,
                                  const std::stop_token& stop) const override
    {
        return vision::look(picture, corners, stop);
    }

#ifdef QT_PDF_LIB
    std::optional<int> drawPages(const QByteArray& pdf, int limit, const std::function<void(const QImage&)>& take,
                                 const std::stop_token& stop) const override
    {
        constexpr int side = 2000;
        QBuffer buffer;
        buffer.setData(pdf);
        buffer.open(QIODevice::ReadOnly);
        QPdfDocument document;
        document.load(&buffer);
        const int pages = document.pageCount();
        for (int page = 0; page < pages && pages <= limit && !stop.stop_requested(); ++page)
            take(document.render(page, document.pagePointSize(page).scaled(side, side, Qt::KeepAspectRatio).toSize()));
        return pages;
    }
#endif
};

} // namespace
} // namespace pasapas

extern "C" Q_DECL_EXPORT const pasapas::VisionPlugin* pasapasVision()
{
    static const pasapas::OpenCvPlugin plugin;
    return &plugin;
}
