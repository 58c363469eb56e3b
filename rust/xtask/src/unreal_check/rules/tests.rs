//! Each rule is shown to fail, on one change to a header that keeps them all.

use super::{Header, check};

const GOOD: &str = r#"#pragma once
#include "CoreMinimal.h"
#include "Door.generated.h"

DECLARE_DYNAMIC_MULTICAST_DELEGATE_OneParam(FMingleKnock, int32, Times);

UENUM(BlueprintType)
enum class EMingleSide : uint8 { Left };

USTRUCT(BlueprintType)
struct MINGLE_API FMingleHinge
{
	GENERATED_BODY()
	UPROPERTY()
	float Angle = 0.0f;
};

/** A comment may say UPROPERTY(Anything), and "quote". */
UCLASS(Blueprintable)
class MINGLE_API AMingleDoor : public AActor
{
	GENERATED_BODY()
public:
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "A, (b", meta = (EditCondition = "!bOpen", ExposeOnSpawn = true))
	FMingleHinge Hinge;
	UPROPERTY(ReplicatedUsing = OnRep_Open)
	bool bOpen = false;
	UPROPERTY(BlueprintAssignable, Category = "Events")
	FMingleKnock OnKnock;
	UFUNCTION(BlueprintPure, Category = "Calls")
	EMingleSide SideOf(const AActor* Guest, FVector At = FVector(0, 0, 0)) const;
private:
	UFUNCTION()
	void OnRep_Open() {}
	UPROPERTY()
	TObjectPtr<AActor> Frame;
};
"#;

const FAULTS: &[(&str, &str, &str)] = &[
    ("#pragma once", "", "#pragma once is missing"),
    ("generated.h\"", "generated.h\"\n#include \"Late.h\"", "the last include must be"),
    ("AMingleDoor", "UMingleDoor", "must begin with A"),
    ("EMingleSide", "EGender", "may clash"),
    ("FMingleHinge", "FMingleDoor", "not unique"),
    (": uint8", ": int32", "enum class of uint8"),
    ("\tGENERATED_BODY()\npublic", "public", "lacks GENERATED_BODY"),
    ("MINGLE_API ", "", "API macro"),
    ("Blueprintable", "Blueprintible", "not a known specifier"),
    ("TObjectPtr<AActor>", "AActor*", "must be a UPROPERTY with TObjectPtr"),
    ("UPROPERTY()\n\tTObjectPtr", "TObjectPtr", "must be a UPROPERTY with TObjectPtr"),
    ("> Frame", "> Owner", "hides the engine's property"),
    (", Category = \"Events\"", "", "OnKnock needs a Category"),
    (", Category = \"Calls\"", "", "SideOf needs a Category"),
    ("public:", "", "private to Blueprints"),
    ("BlueprintReadWrite, ", "", "exposed on spawn"),
    ("BlueprintAssignable, ", "", "just if it is a delegate"),
    (" = 0.0f", "", "needs an initialiser"),
    ("UPROPERTY()\n\tfloat", "UPROPERTY(Replicated)\n\tfloat", "replicates whole"),
    ("\tUFUNCTION()\n", "", "must be a UFUNCTION"),
    ("!bOpen", "!bShut", "bShut is not a property"),
    ("void OnRep_Open", "void SideOf", "overloaded"),
    ("EMingleSide SideOf", "EMingleSide Open", "bOpen has a function's name in Python"),
    ("* Guest", "* Frame", "hides a property"),
    ("const AActor*", "TObjectPtr<AActor>", "must be a raw pointer"),
    ("EMingleSide SideOf", "void SideOf", "returns nothing"),
    ("EMingleSide SideOf", "TArray<uint64> SideOf", "cannot see the uint64"),
    ("int32, Times", "uint32, Times", "cannot see the uint32"),
    ("USTRUCT(BlueprintType)", "USTRUCT()", "cannot see the FMingleHinge"),
];

fn problems_of(text: &str) -> String {
    check(&[Header::parse("Door", text)]).join("\n")
}

#[test]
fn a_good_header_passes() {
    assert_eq!(problems_of(GOOD), "");
}

#[test]
fn each_fault_is_named() {
    for (good, bad, expected) in FAULTS {
        let problems = problems_of(&GOOD.replace(good, bad));
        assert!(problems.contains(expected), "{bad:?} for {good:?} gave {problems:?}");
    }
}
