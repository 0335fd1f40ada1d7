# What 300 of other people's commands need, model-labelled one by one from the wording alone. No program was run.
# The commands are from ALFRED (Shridhar et al.), CALVIN (Mees et al.) and LIBERO (Liu et al.). They are named by
# file and line, and drawn with random.Random(0).sample from the pooled lines of the three files, in that order.
#
# Furniture and appliances that are only a source or a destination count as open containers on the table. Size,
# weight and softness are ignored. Bowls, plates, pans, pots and trays are containers; cups and mugs are not, and
# may be carried with something in them.
#
# The arm has: pick_place (stacking included), hold, push, rotate, stand_up, lay_down, pour, move, arrange, hand_over.
# It lacks: heat, cool, wash (wetting included), cut, fill, switch, open_close, carry_container, hold_to_light,
# place_under, push_into (a container), topple.
#
# maybe_X marks a command that can be read either way. The strict reading needs X, and the lenient one does not:
# - A state is named, with no verb that brings it about. Leniently, the object is already in that state.
# - The object may not be a container, or the container may be in place already, or a push would do.
# - The goal is vague, or pick and place reaches the same end by other means.

- needs: [pick_place]
  commands: ["alfred.txt:13", "alfred.txt:20", "alfred.txt:28", "alfred.txt:102", "alfred.txt:118", "alfred.txt:121",
    "alfred.txt:133", "alfred.txt:153", "alfred.txt:178", "alfred.txt:179", "alfred.txt:187", "alfred.txt:338",
    "alfred.txt:345", "alfred.txt:347", "alfred.txt:375", "alfred.txt:409", "alfred.txt:501", "alfred.txt:511",
    "alfred.txt:566", "alfred.txt:574", "alfred.txt:590", "alfred.txt:658", "alfred.txt:751", "alfred.txt:765",
    "alfred.txt:777", "alfred.txt:802", "alfred.txt:810", "alfred.txt:945", "alfred.txt:949", "alfred.txt:951",
    "alfred.txt:960", "alfred.txt:981", "alfred.txt:1105", "alfred.txt:1225", "alfred.txt:1388", "alfred.txt:1433",
    "alfred.txt:1461", "alfred.txt:1478", "alfred.txt:1493", "alfred.txt:1516", "alfred.txt:1541", "alfred.txt:1545",
    "alfred.txt:1566", "alfred.txt:1595", "alfred.txt:1627", "alfred.txt:1634", "alfred.txt:1667", "alfred.txt:1955",
    "alfred.txt:1962", "alfred.txt:1968", "alfred.txt:2128", "alfred.txt:2130", "alfred.txt:2224", "alfred.txt:2251",
    "alfred.txt:2301", "alfred.txt:2357", "alfred.txt:2359", "alfred.txt:2379", "alfred.txt:2478", "alfred.txt:2485",
    "alfred.txt:2591", "alfred.txt:2598", "alfred.txt:2657", "alfred.txt:2665", "alfred.txt:2732", "alfred.txt:2740",
    "alfred.txt:2752", "alfred.txt:2771", "alfred.txt:2805", "alfred.txt:2844", "alfred.txt:2870", "alfred.txt:2899",
    "alfred.txt:2938", "alfred.txt:3006", "alfred.txt:3009", "alfred.txt:3077", "alfred.txt:3250", "alfred.txt:3318",
    "alfred.txt:3401", "alfred.txt:3421", "alfred.txt:3427", "alfred.txt:3573", "alfred.txt:3646", "alfred.txt:3657",
    "alfred.txt:3853", "alfred.txt:3864", "alfred.txt:3926", "alfred.txt:3981", "alfred.txt:3985", "alfred.txt:3992",
    "alfred.txt:4009", "alfred.txt:4051", "alfred.txt:4052", "alfred.txt:4126", "alfred.txt:4162", "alfred.txt:4271",
    "alfred.txt:4275", "alfred.txt:4298", "alfred.txt:4322", "calvin.txt:327", "calvin.txt:340", "libero.txt:32",
    "libero.txt:97"]
- needs: [hold]
  commands: ["alfred.txt:3624", "calvin.txt:188", "calvin.txt:199", "calvin.txt:247", "calvin.txt:258",
    "calvin.txt:265", "calvin.txt:272"]
- needs: [push]
  commands: ["calvin.txt:79", "calvin.txt:99", "calvin.txt:101"]
- needs: [rotate]
  commands: ["calvin.txt:1", "calvin.txt:10", "calvin.txt:35", "calvin.txt:49"]
- needs: [pick_place, maybe_heat]
  commands: ["alfred.txt:605", "alfred.txt:1145", "alfred.txt:1292", "alfred.txt:2131", "alfred.txt:2132",
    "alfred.txt:2726", "alfred.txt:2934", "alfred.txt:3052", "alfred.txt:3752", "alfred.txt:3904", "alfred.txt:4044"]
- needs: [pick_place, maybe_heat, maybe_cut]
  commands: ["alfred.txt:271", "alfred.txt:317", "alfred.txt:319", "alfred.txt:1763", "alfred.txt:2209",
    "alfred.txt:2294", "alfred.txt:2309", "alfred.txt:2765", "alfred.txt:3491", "alfred.txt:3897"]
- needs: [pick_place, maybe_cool]
  commands: ["alfred.txt:323", "alfred.txt:648", "alfred.txt:684", "alfred.txt:736", "alfred.txt:1199",
    "alfred.txt:1266", "alfred.txt:2943", "alfred.txt:4189"]
- needs: [pick_place, maybe_cool, maybe_cut]
  commands: ["alfred.txt:293", "alfred.txt:332", "alfred.txt:1312", "alfred.txt:2054", "alfred.txt:2552",
    "alfred.txt:3672"]
- needs: [pick_place, maybe_wash]
  commands: ["alfred.txt:109", "alfred.txt:116", "alfred.txt:510", "alfred.txt:961", "alfred.txt:1015",
    "alfred.txt:1020", "alfred.txt:1023", "alfred.txt:1067", "alfred.txt:1070", "alfred.txt:1085", "alfred.txt:1703",
    "alfred.txt:1793", "alfred.txt:1817", "alfred.txt:2053", "alfred.txt:2385", "alfred.txt:3033", "alfred.txt:3048",
    "alfred.txt:3156", "alfred.txt:3395", "alfred.txt:3446", "alfred.txt:3670", "alfred.txt:3711", "alfred.txt:4036"]
- needs: [pick_place, maybe_wash, maybe_cut]
  commands: ["alfred.txt:1135", "alfred.txt:1141", "alfred.txt:2705", "alfred.txt:3908"]
- needs: [pick_place, maybe_cut]
  commands: ["alfred.txt:1168", "alfred.txt:1327", "alfred.txt:1750", "alfred.txt:2725"]
- needs: [pick_place, maybe_cut, maybe_carry_container]
  commands: ["alfred.txt:1561", "alfred.txt:2258"]
- needs: [pick_place, maybe_carry_container]
  commands: ["alfred.txt:3649", "alfred.txt:3758"]
- needs: [pick_place, push, maybe_carry_container]
  commands: ["alfred.txt:2671"]
- needs: [push, maybe_carry_container]
  commands: ["alfred.txt:748"]
- needs: [pick_place, maybe_fill]
  commands: ["alfred.txt:3827"]
- needs: [pick_place, maybe_place_under]
  commands: ["alfred.txt:3825"]
- needs: [pick_place, maybe_push_into]
  commands: ["calvin.txt:321", "calvin.txt:322"]
- needs: [pick_place, maybe_topple]
  commands: ["calvin.txt:335"]
- needs: [heat]
  commands: ["alfred.txt:1343", "alfred.txt:3268"]
- needs: [heat, maybe_cut]
  commands: ["alfred.txt:3154"]
- needs: [heat, cool]
  commands: ["alfred.txt:299"]
- needs: [heat, cut]
  commands: ["alfred.txt:2542"]
- needs: [heat, wash, maybe_cut]
  commands: ["alfred.txt:3557"]
- needs: [pick_place, heat]
  commands: ["alfred.txt:259", "alfred.txt:1507", "alfred.txt:1665", "alfred.txt:1810", "alfred.txt:2134",
    "alfred.txt:2541", "alfred.txt:3102", "alfred.txt:3905"]
- needs: [pick_place, heat, maybe_cut]
  commands: ["alfred.txt:334", "alfred.txt:1530"]
- needs: [pick_place, heat, cut]
  commands: ["alfred.txt:1238", "alfred.txt:1257", "alfred.txt:1790", "alfred.txt:3179", "alfred.txt:3692",
    "alfred.txt:3948"]
- needs: [pick_place, cool]
  commands: ["alfred.txt:1204", "alfred.txt:1226", "alfred.txt:2470", "alfred.txt:2557", "alfred.txt:3205"]
- needs: [pick_place, cool, maybe_cut]
  commands: ["alfred.txt:2056", "alfred.txt:2928"]
- needs: [pick_place, wash]
  commands: ["alfred.txt:607", "alfred.txt:1093", "alfred.txt:2579", "alfred.txt:3487", "alfred.txt:3568",
    "alfred.txt:4135"]
- needs: [cut]
  commands: ["alfred.txt:524"]
- needs: [pick_place, cut]
  commands: ["alfred.txt:1686", "alfred.txt:2221"]
- needs: [pick_place, cut, carry_container]
  commands: ["alfred.txt:2622", "alfred.txt:4267"]
- needs: [carry_container]
  commands: ["alfred.txt:675", "alfred.txt:768", "alfred.txt:2124", "alfred.txt:3184", "libero.txt:2", "libero.txt:63",
    "libero.txt:93"]
- needs: [carry_container, cool]
  commands: ["alfred.txt:662"]
- needs: [carry_container, maybe_cool]
  commands: ["alfred.txt:219", "alfred.txt:660", "alfred.txt:1807", "alfred.txt:2255", "alfred.txt:2281"]
- needs: [carry_container, maybe_heat]
  commands: ["alfred.txt:2926"]
- needs: [carry_container, maybe_wash]
  commands: ["alfred.txt:1297"]
- needs: [pick_place, carry_container]
  commands: ["alfred.txt:73", "alfred.txt:476", "alfred.txt:1397", "alfred.txt:1552", "alfred.txt:1676",
    "alfred.txt:1726", "alfred.txt:1828", "alfred.txt:1930", "alfred.txt:1991", "alfred.txt:2886"]
- needs: [pick_place, carry_container, maybe_cool]
  commands: ["alfred.txt:1984"]
- needs: [pick_place, carry_container, maybe_cut]
  commands: ["alfred.txt:667", "alfred.txt:1560"]
- needs: [hold, hold_to_light]
  commands: ["alfred.txt:371", "alfred.txt:384", "alfred.txt:516", "alfred.txt:825", "alfred.txt:827", "alfred.txt:943",
    "alfred.txt:975", "alfred.txt:1576", "alfred.txt:1999", "alfred.txt:2467", "alfred.txt:3206", "alfred.txt:3296",
    "alfred.txt:3358", "alfred.txt:3627", "alfred.txt:3868"]
- needs: [hold, hold_to_light, carry_container]
  commands: ["alfred.txt:1", "alfred.txt:750"]
- needs: [hold, hold_to_light, maybe_carry_container]
  commands: ["alfred.txt:894", "alfred.txt:2730"]
- needs: [hold, switch]
  commands: ["alfred.txt:10", "alfred.txt:821", "alfred.txt:832", "alfred.txt:1358", "alfred.txt:2102",
    "alfred.txt:2122", "alfred.txt:2747", "alfred.txt:3292", "alfred.txt:3436", "alfred.txt:4167"]
- needs: [switch]
  commands: ["calvin.txt:374", "calvin.txt:388"]
- needs: [open_close]
  commands: ["calvin.txt:121", "calvin.txt:131", "calvin.txt:132", "calvin.txt:155", "calvin.txt:157", "calvin.txt:166",
    "calvin.txt:167"]
