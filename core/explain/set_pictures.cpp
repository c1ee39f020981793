#include "core/explain/set_pictures.h"

namespace pasapas {
namespace {

Text labelFor(QString words, Role role, const CellSet& cells)
{
    Text label;
    label.append({std::move(words), role, cells});
    return label;
}

void joinTerms(std::vector<SetTerm>& terms, const QString& sign, const SetTerm& next)
{
    if (!terms.empty())
        terms.push_back({u' ' + sign + u' '});
    terms.push_back(next);
}

} // namespace

SetPictures::SetPictures(const Trail& trail, Notation notation)
    : trail_(trail),
      position_(trail.position()),
      rules_(position_.rules()),
      notation_(notation),
      composer_(rules_, notation)
{
}

QString SetPictures::letterOf(HouseKind kind)
{
    switch (kind) {
    case HouseKind::Box: return tr("B", "the set of digits missing from a box");
    case HouseKind::Row: return tr("R", "the set of digits missing from a row");
    case HouseKind::Column: return tr("C", "the set of digits missing from a column");
    case HouseKind::Diagonal: return tr("D", "the set of digits missing from a diagonal");
    case HouseKind::Square: return tr("S", "the set of digits missing from a magic square");
    case HouseKind::Region: return tr("E", "the set of digits missing from an extra region");
    case HouseKind::Group: return tr("G", "the set of digits missing from a disjoint group");
    }
    return {};
}

SetTerm SetPictures::nameOf(Cell cell, Role role) const
{
    return {Names::cell(rules_, cell, notation_), role};
}

SetRow SetPictures::missingIn(HouseId id) const
{
    const House& house = rules_.house(id);
    const Role role = roleOf(house.kind);
    const QString index = house.kind == HouseKind::Row      ? Names::row(house.number - 1, notation_)
                          : house.kind == HouseKind::Square ? QString()
                                                            : QString::number(house.number);
    //: Labels a set of digits in a picture.
    const QString missing = composer_.phrase(tr("missing {in house}"), {{"house", id}}).plain();
    return {.label = labelFor(missing, role, house.cells),
            .name = {{letterOf(house.kind), role, true, index}},
            .role = role,
            .digits = position_.missing(house)};
}

SetRow SetPictures::unblockedIn(Cell cell) const
{
    SetRow row{.label = {}, .digits = position_.unblocked(cell)};
    row.struck = row.digits - position_.candidates(cell);
    for (const Digit digit : row.struck)
        row.struckBy[digit.index()] = trail_.struckBy({cell, digit}).value_or(0);
    return row;
}

Picture SetPictures::ofCell(Cell cell) const
{
    const DigitSet left = position_.candidates(cell);
    SetRow common = unblockedIn(cell);
    common.picked = left.only() ? left : DigitSet();
    common.role = left.empty() ? Role::Clash : Role::Strong;
    common.result = true;
    //: Labels the digits that several sets share, after "B ∩ R ∩ C".
    common.label = labelFor(common.digits.empty() ? tr("the empty set") : tr("intersection"),
                            left.empty() ? Role::Clash : Role::Placed, {cell});
    Picture picture;
    for (const HouseId id : rules_.housesOf(cell)) {
        SetRow row = missingIn(id);
        row.picked = common.picked;
        joinTerms(common.name, QStringLiteral("∩"), row.name.front());
        picture.circles.push_back({picture.rows.size(), row.name.front()});
        picture.push_back(std::move(row));
    }
    if (picture.rows.size() == 1) {
        common.label = picture.rows.front().label;
        common.result = false;
        return std::vector{common};
    }
    // No four circles have a region for every way of overlapping.
    if (picture.circles.size() > 3)
        picture.circles.clear();
    picture.push_back(std::move(common));
    return picture;
}

SetRow SetPictures::candidatesOf(Cell cell, HousePremise premise) const
{
    const bool fits = position_.allows({cell, premise.digit});
    SetRow row = unblockedIn(cell);
    row.label = labelFor(Names::cell(rules_, cell, notation_), fits ? Role::Placed : Role::Strong, {cell});
    row.picked = position_.candidates(cell) & DigitSet{premise.digit};
    // Other digits that were struck would only distract.
    row.digits -= row.struck.without(premise.digit);
    row.struck &= row.digits;
    return row;
}

SetRow SetPictures::unionOf(const CellSet& cells, const QString& words) const
{
    const std::vector<Cell> listed = cells.toList();
    SetRow row{.label = labelFor(words, Role::Strong, cells), .digits = position_.candidates(cells), .result = true};
    for (std::size_t index = 0; index < listed.size(); ++index)
        if (index == 0 || index + 1 == listed.size() || listed.size() <= 3)
            joinTerms(row.name, QStringLiteral("∪"), nameOf(listed[index], Role::Strong));
        else if (index == 1)
            joinTerms(row.name, QStringLiteral("∪"), {QStringLiteral("…")});
    return row;
}

Picture SetPictures::ofDigit(HousePremise premise) const
{
    const House& house = rules_.house(premise.house);
    const CellSet empty = house.cells & position_.emptyCells();
    const CellSet places = position_.places(house, premise.digit);
    const CellSet others = empty - places;
    const bool compares = places.size() <= 1 && !others.empty();
    Picture picture;
    for (const Cell cell : compares ? others : empty)
        picture.push_back(candidatesOf(cell, premise));
    if (!compares)
        return picture;

    const bool deadEnd = places.empty();
    const Role role = deadEnd ? Role::Clash : Role::Placed;
    //: Labels the digits that are in any of several cells' sets.
    const SetRow together = unionOf(others, deadEnd ? tr("union") : tr("union of the others"));
    SetRow own = deadEnd ? missingIn(house.id) : candidatesOf(places.first(), premise);
    if (!deadEnd) {
        own.name = {nameOf(places.first(), role)};
        //: Labels a cell's set of digits in a picture.
        own.label = labelFor(composer_.phrase(tr("candidates {of cell}"), {{"cell", places}}).plain(), role, places);
    }
    own.picked = {premise.digit};
    own.pickedRole = role;
    own.result = true;

    const SetTerm named{tr("union"), Role::Strong};
    //: Labels the digits that one set has and another lacks.
    SetRow difference{.label = labelFor(tr("difference"), role, deadEnd ? house.cells : places),
                      .name = own.name,
                      .digits = own.digits - together.digits,
                      .picked = own.picked,
                      .pickedRole = role,
                      .result = true};
    joinTerms(difference.name, QStringLiteral("−"), named);
    picture.circles = {{picture.rows.size() + 1, own.name.front()}, {picture.rows.size(), named}};
    picture.focus = Picture::Focus::Difference;
    picture.rows.insert(picture.rows.end(), {together, own, difference});
    return picture;
}

} // namespace pasapas
