#include "ui/print/press.h"

#include "ui/paint/markup.h"
#include "ui/paint/painter.h"
#include "ui/paint/set_diagram.h"

#include <QBuffer>
#include <QGuiApplication>
#include <QPainter>
#include <QPdfWriter>
#include <QTextDocument>

namespace pasapas {
namespace {

/// Pages are laid out in three-hundredths of an inch, whatever the device's resolution.
constexpr int unitsPerInch = 300;
constexpr double margin = 170;
constexpr double captionHeight = 80;
constexpr double gutter = 80;
constexpr int textSize = 38;

class Press {
    Q_DECLARE_TR_FUNCTIONS(Press)

public:
    Press(QPagedPaintDevice& device, QPainter& painter, std::stop_token stop)
        : device_(device), painter_(painter), stop_(std::move(stop))
    {
        // The device's origin is at its own margins, which a printer may not be able to give up.
        const QPageLayout layout = device.pageLayout();
        const double scale = static_cast<double>(device.logicalDpiX()) / unitsPerInch;
        const QRectF paper =
            layout.fullRectPixels(unitsPerInch).translated(-layout.paintRectPixels(unitsPerInch).topLeft());
        painter.scale(scale, scale);
        body_ = paper.adjusted(margin, margin, -margin, -margin - captionHeight / 2);
    }

    void print(const Printout& printout)
    {
        const bool coordinates = !printout.solutions.empty();
        printFigures(printout.puzzles, printout.perPage, {}, coordinates);
        for (const auto& [caption, steps] : printout.solutions)
            printSteps(caption, steps);
        constexpr int answersPerPage = 12;
        printFigures(printout.answers,
                     printout.answers.size() <= 4   ? 4
                     : printout.answers.size() <= 6 ? 6
                                                    : answersPerPage,
                     tr("Answers"), coordinates);
    }

private:
    static QFont font(int pixels, bool bold = false)
    {
        QFont font = QGuiApplication::font();
        font.setPixelSize(pixels);
        font.setBold(bold);
        font.setHintingPreference(QFont::PreferNoHinting);
        return font;
    }

    void label(const QRectF& rect, const QString& text, QFont type, Qt::Alignment alignment)
    {
        for (const int least = type.pixelSize() * 2 / 3;
             type.pixelSize() > least && QFontMetricsF(type).horizontalAdvance(text) > rect.width();)
            type.setPixelSize(type.pixelSize() - 1);
        painter_.setFont(type);
        painter_.setPen(theme_.ink);
        painter_.drawText(rect, static_cast<int>(alignment) | Qt::TextDontClip,
                          QFontMetricsF(type).elidedText(text, Qt::ElideMiddle, rect.width()));
    }

    /// Returns the room under the heading.
    QRectF beginPage(const QString& heading)
    {
        if (pages_++ > 0)
            device_.newPage();
        const QRectF foot(body_.left(), body_.bottom() + captionHeight / 2, body_.width(), captionHeight / 2);
        label(foot, QStringLiteral("Pas a Pas"), font(30), Qt::AlignLeft);
        label(foot, QString::number(pages_), font(30), Qt::AlignRight);
        if (heading.isEmpty())
            return body_;
        label({body_.topLeft(), QSizeF(body_.width(), captionHeight)}, heading, font(56, true), Qt::AlignLeft);
        return body_.adjusted(0, captionHeight * 1.5, 0, 0);
    }

    void board(const QRectF& square, const Scene& scene, bool coordinates)
    {
        painter_.setFont(font(textSize));
        paintBoard(painter_, BoardGeometry(*scene.rules, square, 1, coordinates), scene, theme_);
    }

    void printFigures(const std::vector<Printout::Figure>& figures, int perPage, const QString& heading,
                      bool coordinates)
    {
        const int across = perPage <= 2 ? 1 : perPage <= 6 ? 2 : 3;
        const int down = perPage / across;
        QRectF room;
        for (int index = 0; index < static_cast<int>(figures.size()) && !stop_.stop_requested(); ++index) {
            const int slot = index % perPage;
            if (slot == 0)
                room = beginPage(heading);
            const QSizeF pitch((room.width() + gutter) / across, (room.height() + gutter) / down);
            const double below = figures[index].rules.isEmpty() ? 0 : 1.7 * captionHeight;
            const double side = std::min(pitch.width() - gutter, pitch.height() - gutter - captionHeight - below);
            const int row = slot / across;
            const QPointF corner =
                room.topLeft() +
                QPointF(slot % across * pitch.width() + (pitch.width() - gutter - side) / 2, row * pitch.height());
            label({corner, QSizeF(side, captionHeight * 0.85)}, figures[index].caption,
                  font(across < 3 ? 44 : 34, true), Qt::AlignLeft | Qt::AlignVCenter);
            board({corner + QPointF(0, captionHeight), QSizeF(side, side)}, figures[index].scene, coordinates);
            painter_.setFont(font(perPage == 1 ? textSize : 28));
            painter_.setPen(theme_.ink);
            painter_.drawText(QRectF(corner + QPointF(0, captionHeight + side + 12), QSizeF(side, below)),
                              Qt::TextWordWrap | Qt::TextDontClip, figures[index].rules);
        }
    }

    void printSteps(const QString& caption, const std::vector<Printout::WorkedStep>& steps)
    {
        //: %1 describes the puzzle.
        QRectF room = beginPage(tr("Worked solution: %1").arg(caption));
        const double side = body_.width() * 0.42;
        const double width = body_.width() - side - gutter * 0.7;
        int number = 0;
        for (const Printout::WorkedStep& step : steps) {
            if (stop_.stop_requested())
                return;
            const double pictureHeight = static_cast<double>(step.told.picture.size()) * textSize * 1.55;
            QTextDocument words;
            QTextDocument routine;
            double height = 0;
            // A very long net is set smaller rather than run off its page.
            for (int size = textSize; height == 0 || (height > body_.height() && size > textSize / 3); size -= 4)
                height = captionHeight + typeset(words, step.told.paragraphs(), width, size) + pictureHeight +
                         typeset(routine, {step.routine}, width, size) + textSize;
            height = std::max(height, side);
            if (height > room.height())
                room = beginPage({});

            board({room.topLeft(), QSizeF(side, side)}, step.scene, true);
            QPointF at(room.right() - width, room.top() + 20);
            label({at, QSizeF(width, captionHeight)},
                  QStringLiteral("%1. %2").arg(QString::number(++number), step.told.title), font(46, true),
                  Qt::AlignLeft);
            at = draw(words, at + QPointF(0, captionHeight)) + QPointF(0, textSize / 2.0);
            SetDiagram(step.told.picture, step.scene.rules->digits().size(), font(textSize - 4),
                       {at, QSizeF(width, pictureHeight)})
                .paint(painter_, theme_);
            draw(routine, at + QPointF(0, pictureHeight + (pictureHeight > 0 ? textSize / 2 : 0)));
            room.setTop(room.top() + height + gutter * 0.6);
        }
    }

    double typeset(QTextDocument& document, const std::vector<Text>& paragraphs, double width, int size) const
    {
        document.setDefaultFont(font(size));
        document.setDocumentMargin(0);
        document.setUseDesignMetrics(true);
        document.setHtml(htmlOf(paragraphs, theme_, size / 3));
        document.setTextWidth(width);
        return document.size().height();
    }

    /// Returns the point under it.
    QPointF draw(QTextDocument& document, QPointF at)
    {
        painter_.save();
        painter_.translate(at);
        document.drawContents(&painter_);
        painter_.restore();
        return at + QPointF(0, document.size().height());
    }

    QPagedPaintDevice& device_;
    QPainter& painter_;
    std::stop_token stop_;
    const Theme& theme_ = Theme::paper();
    QRectF body_;
    int pages_ = 0;
};

} // namespace

bool paintPages(QPagedPaintDevice& device, const Printout& printout, const std::stop_token& stop)
{
    QPainter painter;
    if (!painter.begin(&device))
        return false;
    Press(device, painter, stop).print(printout);
    return painter.end();
}

QByteArray pdfOf(const Printout& printout, QPageSize::PageSizeId paper, const std::stop_token& stop)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setCreator(QStringLiteral("Pas a Pas"));
    writer.setResolution(unitsPerInch);
    writer.setPageLayout({QPageSize(paper), QPageLayout::Portrait, {}});
    paintPages(writer, printout, stop);
    return buffer.data();
}

QPageSize::PageSizeId usualPaper()
{
    const QLocale::Territory land = QLocale::system().territory();
    const bool letter = land == QLocale::UnitedStates || land == QLocale::Canada || land == QLocale::Mexico;
    return letter ? QPageSize::Letter : QPageSize::A4;
}

} // namespace pasapas
