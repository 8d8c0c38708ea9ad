table-summary = { $game }, für { $players }.
