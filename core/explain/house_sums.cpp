#include "core/explain/house_sums.h"

#include "core/board/kinds/kinds.h"

namespace pasapas {
namespace {

bool allCages(const Rules& rules, const Basis& basis)
{
    return std::ranges::all_of(basis.parts, [&rules](Basis::Part part) {
        return rules.plan().constraint(rules.relation(part.sum).origin).kind->key == kinds::cage.key;
    });
}

} // namespace

Text HouseSums::derivation(const Rules& rules, const Relation& sum, const Composer& composer)
{
    constexpr std::size_t mostTerms = 10;
    const int houses = static_cast<int>(sum.basis.houses.size());
    const int cages = static_cast<int>(sum.basis.parts.size());
    const bool inside = !sum.basis.outside;
    const int whole = houses * rules.houseTotal();
    Text addition;
    for (const auto& [id, times] :
         cages > 1 && sum.basis.parts.size() <= mostTerms ? sum.basis.parts : std::vector<Basis::Part>()) {
        addition.append({QString::number(*rules.relation(id).total()), Role::Extra, rules.relation(id).area});
        addition.append(
            {id == sum.basis.parts.back().sum ? QStringLiteral("\u00a0=\u00a0") : QStringLiteral("\u00a0+ ")});
    }
    addition.append({QString::number(inside ? whole - *sum.total() : whole + *sum.total()), Role::Strong});
    const std::initializer_list<Word> words{{"houses", sum.basis.houses},
                                            {"whole", whole},
                                            {"addition", addition},
                                            {"cells", sum.area, Role::Extra},
                                            {"total", *sum.total()}};
    //: {addition} reads "13 + 14 = 27".
    return composer.sentence(tr("{houses} adds up to {whole}.", nullptr, houses), words) +
           composer.sentence(!allCages(rules, sum.basis)
                                 ? (inside ? tr("The known total(s) wholly inside make {addition}.", nullptr, cages)
                                           : tr("The known totals that cover that ground make {addition}."))
                             : inside ? tr("The cage(s) wholly inside make {addition}.", nullptr, cages)
                                      : tr("The cages that cover that ground make {addition}."),
                             words) +
           composer.sentence(inside ? tr("That leaves {total} for {cells}.")
                                    : tr("The difference, {total}, is in the cell(s) that stick out: {cells}.", nullptr,
                                         sum.area.size()),
                             words);
}

Text HouseSums::prompt(const Rules& rules, const Basis& basis, const Composer& composer)
{
    return composer.sentence(allCages(rules, basis)
                                 ? tr("Look at the cages {of houses}, and add them up.")
                                 : tr("Look at the totals that are known {in houses}, and add them up."),
                             {{"houses", basis.houses}});
}

} // namespace pasapas
