// What stands on a cell, an edge or a corner, or outside the grid.
#include "core/recognise/motif.h"

#include <charconv>
#include <map>
#include <span>

namespace pasapas {
namespace {

std::optional<int> numberIn(std::string_view text)
{
    int number = 0;
    const char* const end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, number);
    return stop == end && error == std::errc() && number >= 0 ? std::optional(number) : std::nullopt;
}

/// The way that a sign points, to the lesser digit.
std::optional<Point> wayOfSign(const Decoration& label)
{
    using Spellings = std::array<std::string_view, 4>;
    constexpr std::array clockwise{Spellings{">", "˃", "＞", "›"}, Spellings{"v", "˅", "∨", "⌄"},
                                   Spellings{"<", "˂", "＜", "‹"}, Spellings{"^", "˄", "∧", "⌃"}};
    for (double quarters = std::round(label.angle / 90); const Spellings& spellings : clockwise)
        if (const double turn = quarters++ * std::acos(0); std::ranges::count(spellings, label.text) > 0)
            return Point{std::round(std::cos(turn)), std::round(std::sin(turn))};
    return std::nullopt;
}

class ClueFinder {
public:
    explicit ClueFinder(const Plan& plan) : plan_(plan)
    {
        // Each figure looks through the labels, and each label through the arrows.
        constexpr std::size_t mostKept = 1000;
        for (const Decoration& mark : plan.annex.drawings)
            if (mark.shape == Decoration::Shape::Label && labels_.size() < mostKept)
                labels_.push_back(&mark);
            else if (mark.shape == Decoration::Shape::Path && isSlantedStub(mark) && stubs_.size() < mostKept)
                stubs_.push_back(&mark);
    }

    void addTo(std::vector<Motif>& motifs)
    {
        for (const Decoration& mark : plan_.annex.drawings)
            switch (mark.shape) {
            case Decoration::Shape::Path: findChevron(mark); break;
            case Decoration::Shape::Oval:
            case Decoration::Shape::Box: findFigure(mark); break;
            case Decoration::Shape::Label: findLabel(mark); break;
            case Decoration::Shape::Outline: findCage(mark); break;
            case Decoration::Shape::Shading:
                for (const Cell cell : mark.cells)
                    add(Motif::Form::Shading, mark.fill, {{cell}});
            }
        for (auto& [look, items] : found_)
            addWay(motifs.emplace_back(Motif{look.first, look.second}).ways, std::move(items));
    }

private:
    void add(Motif::Form form, Paint paint, Motif::Item item)
    {
        found_[{form, hueOf(paint)}].push_back(std::move(item));
    }

    /// The one, two or four cells that a point is at the middle of. None if any is off the board.
    std::vector<Cell> cellsAround(Point point) const
    {
        const Point exact{std::round(point.x * 2) / 2, std::round(point.y * 2) / 2};
        CellSet cells;
        for (const double down : {-0.25, 0.25})
            for (const double across : {-0.25, 0.25}) {
                const auto cell = cellUnder(exact + Point{across, down}, plan_);
                if (!cell || (point - exact).length() > 0.2)
                    return {};
                cells.insert(*cell);
            }
        return cells.toList();
    }

    std::string textNear(Point point, double reach) const
    {
        std::string text;
        for (const Decoration* label : labels_)
            if ((label->points.front() - point).length() < reach)
                text += label->text;
        return text;
    }

    void addSign(std::vector<Cell> cells, Point way)
    {
        const bool sideBySide = plan_.rowOf(cells[0]) == plan_.rowOf(cells[1]);
        if (sideBySide != (std::abs(way.x) > std::abs(way.y)))
            return;
        if (way.x + way.y < 0)
            std::swap(cells[0], cells[1]);
        add(Motif::Form::Sign, {Paint::Name::Black}, {cells});
    }

    void findChevron(const Decoration& path)
    {
        const std::vector<Point>& points = path.points;
        if (points.size() != 3 || (points[0] - points[1]).length() > 0.6 || hueOf(path.line) == Hue::White)
            return;
        const Point mouth = (points[0] + points[2]) * 0.5;
        if (const auto cells = cellsAround((mouth + points[1]) * 0.5); cells.size() == 2 && mouth != points[1])
            addSign(cells, (points[1] - mouth).unit());
    }

    void findFigure(const Decoration& figure)
    {
        using enum Motif::Form;
        const Point centre = figure.points.front();
        const std::vector<Cell> cells = cellsAround(centre);
        const auto [narrow, wide] = std::minmax(figure.width, figure.height);
        const bool round = figure.shape == Decoration::Shape::Oval;
        const bool hollow = hueOf(figure.fill) == Hue::White;
        if (wide > 1.1 || narrow < wide * 0.8 || (hollow && hueOf(figure.line) == Hue::White))
            return;
        if (cells.size() == 1 && narrow > 0.45) {
            const Paint paint = hollow && hueOf(figure.line) != Hue::Black ? figure.line : figure.fill;
            const Motif::Form form = round ? Circle : narrow > 0.88 && !hollow ? Shading : Square;
            add(form, hollow && hueOf(paint) == Hue::Grey ? figure.fill : paint, {cells});
        } else if (cells.size() == 2 && wide < 0.55 && narrow > 0.1) {
            const std::string text = textNear(centre, 0.15);
            if (const auto number = numberIn(text); number || text.empty())
                add(Dot, figure.fill, {cells, number ? std::vector{*number} : std::vector<int>()});
        } else if (cells.size() == 4 && round) {
            Motif::Item item{cells};
            // In the order written, since they may be one number.
            for (const char symbol : textNear(centre, 0.36))
                if (symbol >= '0' && symbol <= '9')
                    item.numbers.push_back(symbol - '0');
            if (!item.numbers.empty() && item.numbers.size() <= 4)
                add(Corner, figure.fill, std::move(item));
        }
    }

    void findLabel(const Decoration& label)
    {
        const Point at = label.points.front();
        if (!cellUnder(at, plan_)) {
            findOutside(label);
            return;
        }
        const std::vector<Cell> cells = cellsAround(at);
        if (cells.size() != 2)
            return;
        if (const auto way = wayOfSign(label))
            addSign(cells, *way);
        if (label.text == "X" || label.text == "x" || label.text == "V" || label.text == "v")
            add(Motif::Form::Letter, label.line, {cells, {label.text == "X" || label.text == "x" ? 10 : 5}});
    }

    bool isSlantedStub(const Decoration& path) const
    {
        const Point way = path.points.back() - path.points.front();
        return path.points.size() == 2 && way.length() < 1.3 && !cellUnder(path.points.front(), plan_) &&
               std::abs(std::abs(way.x) - std::abs(way.y)) < 0.3 * way.length();
    }

    void findOutside(const Decoration& label)
    {
        const Point at = label.points.front();
        const auto number = numberIn(label.text);
        if (!number)
            return;
        bool slants = false;
        for (const Decoration* stub : stubs_) {
            const Point tail = stub->points.front();
            const Point way = stub->points.back() - tail;
            const auto distance = [tail](const Decoration* other) { return (other->points.front() - tail).length(); };
            if (distance(&label) > 0.8 || std::ranges::min(labels_, {}, distance) != &label)
                continue;
            slants = true;
            // It points at a corner, and the diagonal begins beyond that.
            const Point step{std::copysign(1, way.x), std::copysign(1, way.y)};
            const Point tip = stub->points.back() + step * 0.1;
            Point corner{std::round(tip.x), std::round(tip.y)};
            if (!cellUnder(corner + step * 0.5, plan_))
                corner = corner + step;
            addRay(Motif::Form::SlantClue, label, corner + step * 0.5, step, *number);
        }
        const auto inwards = [this](double along) { return along < 0 ? 1.0 : along >= plan_.size ? -1.0 : 0.0; };
        if (const Point step{inwards(at.x), inwards(at.y)}; !slants && step.length() == 1)
            addRay(Motif::Form::SideClue, label, at + step, step, *number);
    }

    void addRay(Motif::Form form, const Decoration& label, Point first, Point step, int number)
    {
        if (const auto cell = cellUnder(first, plan_))
            add(form, label.line, {plan_.ray(*cell, static_cast<int>(step.y), static_cast<int>(step.x)), {number}});
    }

    void findCage(const Decoration& cage)
    {
        const Cell first = cage.cells.first();
        const Point corner{plan_.columnOf(first) + 0.18, plan_.rowOf(first) + 0.18};
        const auto number = numberIn(cage.text.empty() ? textNear(corner, 0.2) : cage.text);
        const Paint paint =
            cage.line == Paint() || hueOf(cage.line) == Hue::Grey ? Paint{Paint::Name::Black} : cage.line;
        if (number > 0)
            add(Motif::Form::Cage, paint, {cage.cells.toList(), {*number}});
        else if (cage.cells.size() > 1)
            add(Motif::Form::BareCage, paint, {cage.cells.toList()});
    }

    const Plan& plan_;
    std::vector<const Decoration*> labels_;
    std::vector<const Decoration*> stubs_;
    std::map<std::pair<Motif::Form, Hue>, Motif::Items> found_;
};

} // namespace

void addClueMotifs(const Plan& plan, std::vector<Motif>& motifs)
{
    ClueFinder(plan).addTo(motifs);
}

} // namespace pasapas
