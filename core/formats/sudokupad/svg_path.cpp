#include "core/formats/sudokupad/svg_path.h"

#include "core/board/annex.h"

#include <QRegularExpression>

#include <complex>
#include <numbers>

namespace pasapas {
namespace {

class PathTracer {
public:
    PathTracer(const QString& data, Decoration& path) : data_(data), path_(path) {}

    void trace()
    {
        static const QRegularExpression letter(QStringLiteral("[MmLlHhVvCcSsQqTtAaZz]"));
        char command = 0;
        while (sound_ && path_.points.size() <= Annex::pointLimit) {
            if (const QString next = token(letter); !next.isEmpty())
                command = next.front().toLatin1();
            else if (command == 0 || std::tolower(command) == 'z')
                return;
            else if (std::tolower(command) == 'm')
                --command; // What follows a move is a line.
            origin_ = std::islower(command) != 0 ? at_ : Place();
            follow(static_cast<char>(std::tolower(command)));
        }
    }

private:
    using Place = std::complex<double>;
    static constexpr int stepsInCurve = 10;

    QString token(const QRegularExpression& form)
    {
        while (from_ < data_.size() && (data_[from_].isSpace() || data_[from_] == u','))
            ++from_;
        constexpr int longest = 40;
        QString found = form.match(data_.mid(from_, longest), 0, QRegularExpression::NormalMatch,
                                   QRegularExpression::AnchorAtOffsetMatchOption)
                            .captured();
        from_ += found.size();
        return found;
    }

    double number(bool flag = false)
    {
        static const QRegularExpression decimal(QStringLiteral(R"([-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d)?)"));
        static const QRegularExpression bit(QStringLiteral("[01]"));
        const QString text = token(flag ? bit : decimal);
        sound_ = sound_ && !text.isEmpty();
        return text.toDouble();
    }

    Place place()
    {
        const double x = number();
        return origin_ + Place(x, number());
    }

    void lineTo(Place to)
    {
        sound_ = sound_ && std::abs(to) < 1e6;
        if (sound_)
            path_.points.push_back({to.real(), to.imag()});
        at_ = handle_ = to;
    }

    /// A quadratic curve is a cubic one with both handles two thirds of the way to its own.
    void curve(char command)
    {
        const bool cubic = command == 'c' || command == 's';
        const Place from = at_;
        Place first = command == 's' || command == 't' ? 2.0 * at_ - handle_ : place();
        Place second = cubic ? place() : first;
        const Place last = second;
        const Place to = place();
        if (!cubic) {
            first = (from + 2.0 * last) / 3.0;
            second = (to + 2.0 * last) / 3.0;
        }
        for (int step = 1; step <= stepsInCurve; ++step) {
            const double t = static_cast<double>(step) / stepsInCurve;
            const double u = 1 - t;
            lineTo(u * u * u * from + 3 * u * u * t * first + 3 * u * t * t * second + t * t * t * to);
        }
        handle_ = last;
    }

    /// Worked out where the ellipse is the unit circle.
    void arc()
    {
        const double across = std::abs(number());
        const double down = std::abs(number());
        const Place turn = std::polar(1.0, number() * std::numbers::pi / 180);
        const bool large = number(true) != 0;
        const bool clockwise = number(true) != 0;
        const Place from = at_;
        const Place to = place();
        const Place unturned = (to - from) / turn;
        if (std::min({across, down, std::abs(unturned)}) > 1e-6) {
            const Place chord(unturned.real() / across, unturned.imag() / down);
            const double half = std::abs(chord) / 2;
            const double rise = std::sqrt(std::max(0.0, 1 - half * half)) * (large == clockwise ? -1 : 1);
            const Place centre = chord / 2.0 + chord / std::abs(chord) * Place(0, rise);
            const double small = 2 * std::asin(std::min(half, 1.0));
            const double sweep = (large ? 2 * std::numbers::pi - small : small) * (clockwise ? 1 : -1);
            for (int step = 1; step < 2 * stepsInCurve; ++step) {
                const Place on = centre - centre * std::polar(1.0, sweep * step / (2 * stepsInCurve));
                lineTo(from + Place(on.real() * across, on.imag() * down) * turn);
            }
        }
        lineTo(to);
    }

    void follow(char command)
    {
        switch (command) {
        case 'm':
            start_ = place();
            if (sound_ && !path_.points.empty())
                path_.breaks.push_back(static_cast<int>(path_.points.size()));
            lineTo(start_);
            break;
        case 'l': lineTo(place()); break;
        case 'h': lineTo({origin_.real() + number(), at_.imag()}); break;
        case 'v': lineTo({at_.real(), origin_.imag() + number()}); break;
        case 'z': lineTo(start_); break;
        case 'a': arc(); break;
        default: curve(command);
        }
    }

    const QString& data_;
    Decoration& path_;
    qsizetype from_ = 0;
    bool sound_ = true;
    Place origin_; ///< Of the command's coordinates.
    Place at_;
    Place start_;
    Place handle_; ///< The last of the curve before, which a smooth one mirrors.
};

} // namespace

void traceSvgPath(const QString& data, Decoration& path)
{
    PathTracer(data, path).trace();
}

} // namespace pasapas
