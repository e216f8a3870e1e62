### Signs, and sentences that only join others. Every language has these, and may replace them.

list-joined = {""}
list-spaced = {" "}
list-semicolons = {"; "}
list-sentences = {". "}
list-lines = {".\u000A"}
list-plus = +
list-weak = {" - "}
list-branches = {" || "}
list-bar = |
list-eureka = ,

note = {"\u000A"}{ $note }.
combination = { $digits-plus }
crusts = { $first }/{ $last }
cage-digit = { $combinations }. { $ending }
aligned-exclusion = { $cases-sentences }
alternating-chain = { $links-spaced }{"\u000A"}{ $ending }
short-chain = { $branches-sentences }. { $ending }
long-chain = { $branches-lines }.{"\u000A"}{ $ending }

eureka-in-cell = ({ $from }={ $to }){ $cell }
eureka-in-house = ({ $digit }){ $from-eureka } = ({ $digit }){ $to-eureka }
eureka-branch = { $terms-joined }
eureka-candidate = ({ $digit }){ $cell }
eureka-restart = ; { $premises-bar }
eureka-start = { $to-eureka }
eureka-weak = {" "}- { $to-eureka }
eureka-strong = {" "}= { $to-eureka }
eureka-pattern = {" "}= [{ $technique-id }] - { $to-eureka }
