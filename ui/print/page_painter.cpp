#include "ui/print/page_painter.h"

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

/// Lays out every page before it paints any, so that they can be painted in any order.
class PagePainter {
    Q_DECLARE_TR_FUNCTIONS(PagePainter)

public:
    PagePainter(QPagedPaintDevice& device, std::stop_token stop) : device_(device), stop_(std::move(stop))
    {
        // The device's origin is at its own margins, which a printer may not be able to give up.
        const QPageLayout layout = device.pageLayout();
        const QRectF paper =
            layout.fullRectPixels(unitsPerInch).translated(-layout.paintRectPixels(unitsPerInch).topLeft());
        body_ = paper.adjusted(margin, margin, -margin, -margin - captionHeight / 2);
    }

    /// The printout must outlive the printing.
    void layOut(const Printout& printout)
    {
        const Printout::Options& options = printout.options;
        const bool coordinates = options.labels || !printout.solutions.empty();
        layOutFigures(printout.puzzles, options.perPage, options.title, coordinates, options.nameLine);
        for (const auto& [caption, steps] : printout.solutions)
            layOutSteps(options.title.isEmpty() || printout.solutions.size() > 1 ? caption : options.title,
                        WorkedSolution::described(options.working), steps);
        constexpr int answersPerPage = 12;
        layOutFigures(printout.answers,
                      printout.answers.size() <= 4   ? 4
                      : printout.answers.size() <= 6 ? 6
                                                     : answersPerPage,
                      dotted({options.title, tr("Answers")}), coordinates);
    }

    bool print(const PageChoice& choice)
    {
        const std::vector<int> sequence = choice.sequence(static_cast<int>(pages_.size()));
        if (sequence.empty() || stop_.stop_requested() || !painter_.begin(&device_))
            return false;
        const double scale = static_cast<double>(device_.logicalDpiX()) / unitsPerInch;
        painter_.scale(scale, scale);
        for (std::size_t index = 0; index < sequence.size() && !stop_.stop_requested(); ++index) {
            if (index > 0)
                device_.newPage();
            for (const auto& paint : pages_[sequence[index] - 1])
                paint();
        }
        return painter_.end();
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
        pages_.emplace_back();
        pages_.back().emplace_back([this, heading, number = pages_.size()] {
            const QRectF foot(body_.left(), body_.bottom() + captionHeight / 2, body_.width(), captionHeight / 2);
            label(foot, QStringLiteral("Pas a Pas"), font(30), Qt::AlignLeft);
            label(foot, QString::number(number), font(30), Qt::AlignRight);
            if (!heading.isEmpty())
                label({body_.topLeft(), QSizeF(body_.width(), captionHeight)}, heading, font(56, true), Qt::AlignLeft);
        });
        return heading.isEmpty() ? body_ : body_.adjusted(0, captionHeight * 1.5, 0, 0);
    }

    /// Returns the room under it.
    QRectF addNameLine(const QRectF& room)
    {
        pages_.back().emplace_back([this, room] {
            const QRectF name(room.topLeft(), QSizeF(room.width() * 0.66, captionHeight));
            const QRectF date(QPointF(name.right() + gutter, room.top()), QPointF(room.right(), name.bottom()));
            for (const auto& [field, words] : {std::pair(name, tr("Name:")), std::pair(date, tr("Date:"))}) {
                label(field, words, font(textSize), Qt::AlignLeft | Qt::AlignBottom);
                const double start = QFontMetricsF(font(textSize)).horizontalAdvance(words) + textSize / 2.0;
                painter_.setPen(QPen(theme_.muted, 2));
                painter_.drawLine(field.bottomLeft() + QPointF(start, 0), field.bottomRight());
            }
        });
        return room.adjusted(0, captionHeight * 1.8, 0, 0);
    }

    void board(const QRectF& square, const Scene& scene, bool coordinates)
    {
        painter_.setFont(font(textSize));
        using enum BoardGeometry::Labels;
        const auto labels = !coordinates ? None : scene.largeLabels ? Large : Usual;
        paintBoard(painter_, BoardGeometry(*scene.rules, square, 1, labels), scene, theme_);
    }

    /// The type, and the height, with which a puzzle's rules fit that room. Past the smallest type they are cut short.
    static std::pair<QFont, double> fitRules(const QString& rules, int pixels, QSizeF room)
    {
        constexpr int smallest = 14;
        const auto heightAt = [&](int size) {
            return QFontMetricsF(font(size)).boundingRect({0, 0, room.width(), 0}, Qt::TextWordWrap, rules).height();
        };
        while (pixels > smallest && heightAt(pixels) > room.height())
            --pixels;
        return {font(pixels), rules.isEmpty() ? 0 : std::clamp(heightAt(pixels), 1.7 * captionHeight, room.height())};
    }

    void layOutFigures(const std::vector<Printout::Figure>& figures, int perPage, const QString& heading,
                       bool coordinates, bool nameLine = false)
    {
        const int across = perPage <= 2 ? 1 : perPage <= 6 ? 2 : 3;
        const int down = perPage / across;
        QRectF room;
        for (int index = 0; index < static_cast<int>(figures.size()) && !stop_.stop_requested(); ++index) {
            const int slot = index % perPage;
            if (slot == 0)
                room = nameLine ? addNameLine(beginPage(heading)) : beginPage(heading);
            const QSizeF pitch((room.width() + gutter) / across, (room.height() + gutter) / down);
            const QSizeF most(std::min(pitch.width(), pitch.height() * 0.6 - captionHeight) - gutter,
                              pitch.height() * 0.4);
            const auto fitted = fitRules(figures[index].rules, perPage == 1 ? textSize : 28, most);
            const QFont& type = fitted.first;
            const double below = fitted.second;
            const double side = std::min(pitch.width() - gutter, pitch.height() - gutter - captionHeight - below);
            const int row = slot / across;
            const QPointF corner =
                room.topLeft() +
                QPointF(slot % across * pitch.width() + (pitch.width() - gutter - side) / 2, row * pitch.height());
            pages_.back().emplace_back([=, this, &figure = figures[index]] {
                label({corner, QSizeF(side, captionHeight * 0.85)}, figure.caption, font(across < 3 ? 44 : 34, true),
                      Qt::AlignLeft | Qt::AlignVCenter);
                board({corner + QPointF(0, captionHeight), QSizeF(side, side)}, figure.scene, coordinates);
                painter_.setFont(type);
                painter_.setPen(theme_.ink);
                painter_.drawText(QRectF(corner + QPointF(0, captionHeight + side + 12), QSizeF(side, below)),
                                  Qt::TextWordWrap, figure.rules);
            });
        }
    }

    void layOutSteps(const QString& caption, const QString& methods, const std::vector<WorkedStep>& steps)
    {
        //: %1 describes the puzzle.
        QRectF room = beginPage(tr("Worked solution: %1").arg(caption));
        pages_.back().emplace_back([=, this] {
            label({room.topLeft() - QPointF(0, captionHeight / 2), QSizeF(room.width(), captionHeight)}, methods,
                  font(textSize), Qt::AlignLeft);
        });
        room.setTop(room.top() + captionHeight / 2);
        const double side = body_.width() * 0.42;
        const double width = body_.width() - side - gutter * 0.7;
        int number = 0;
        for (const WorkedStep& step : steps) {
            if (stop_.stop_requested())
                return;
            const double pictureHeight = static_cast<double>(step.told.picture.size()) * textSize * 1.55;
            const auto typesetAt = [=, this, &step](QTextDocument& words, QTextDocument& routine, int size) {
                return captionHeight + typeset(words, step.told.paragraphs(), width, size) + pictureHeight +
                       typeset(routine, {step.routine}, width, size) + textSize;
            };
            QTextDocument trial;
            int size = textSize;
            double height = typesetAt(trial, trial, size);
            // A very long net is set smaller rather than run off its page.
            while (height > body_.height() && size - 4 > textSize / 3) {
                size -= 4;
                height = typesetAt(trial, trial, size);
            }
            height = std::max(height, side);
            if (height > room.height())
                room = beginPage({});

            ++number;
            pages_.back().emplace_back([=, this, &step] {
                QTextDocument words;
                QTextDocument routine;
                typesetAt(words, routine, size);
                board({room.topLeft(), QSizeF(side, side)}, step.scene, true);
                QPointF at(room.right() - width, room.top() + 20);
                label({at, QSizeF(width, captionHeight)},
                      QStringLiteral("%1. %2").arg(QString::number(number), step.told.title), font(46, true),
                      Qt::AlignLeft);
                at = draw(words, at + QPointF(0, captionHeight)) + QPointF(0, textSize / 2.0);
                SetDiagram(step.told.picture, step.scene.rules->digits().size(), font(textSize - 4),
                           {at, QSizeF(width, pictureHeight)})
                    .paint(painter_, theme_);
                draw(routine, at + QPointF(0, pictureHeight + (pictureHeight > 0 ? textSize / 2 : 0)));
            });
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
    QPainter painter_;
    std::stop_token stop_;
    const Theme& theme_ = Theme::paper();
    QRectF body_;
    std::vector<std::vector<std::function<void()>>> pages_; ///< What to paint on each.
};

} // namespace

std::vector<int> PageChoice::sequence(int pageCount) const
{
    std::vector<int> pages;
    pages.reserve(static_cast<std::size_t>(pageCount) * copies);
    for (int round = 0; round < (collated ? copies : 1); ++round)
        for (int page = 1; page <= pageCount; ++page)
            if (ranges.isEmpty() || ranges.contains(page))
                pages.insert(pages.end(), collated ? 1 : copies, page);
    if (lastFirst)
        std::ranges::reverse(pages);
    return pages;
}

bool paintPages(QPagedPaintDevice& device, const Printout& printout, const PageChoice& choice,
                const std::stop_token& stop)
{
    PagePainter pages(device, stop);
    pages.layOut(printout);
    return pages.print(choice);
}

QByteArray pdfOf(const Printout& printout, QPageSize::PageSizeId paper, const std::stop_token& stop)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setCreator(QStringLiteral("Pas a Pas"));
    writer.setResolution(unitsPerInch);
    writer.setPageLayout({QPageSize(paper), QPageLayout::Portrait, {}});
    paintPages(writer, printout, {}, stop);
    return buffer.data();
}

QPageSize::PageSizeId usualPaper()
{
    // Qt knows nothing of the category that the C library has for paper.
    QLocale locale = QLocale::system();
    if (qEnvironmentVariableIsEmpty("LC_ALL") && !qEnvironmentVariableIsEmpty("LC_PAPER"))
        locale = QLocale(qEnvironmentVariable("LC_PAPER"));
    const QLocale::Territory land = locale.territory();
    const bool letter = land == QLocale::UnitedStates || land == QLocale::Canada || land == QLocale::Mexico;
    return letter ? QPageSize::Letter : QPageSize::A4;
}

} // namespace pasapas
