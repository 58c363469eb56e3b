using UnrealBuildTool;

public class MingleEditor : ModuleRules
{
	public MingleEditor(ReadOnlyTargetRules Target)
		: base(Target)
	{
		PCHUsage = PCHUsageMode.UseExplicitOrSharedPCHs;
		PrivateDependencyModuleNames.AddRange(new string[] { "AssetRegistry", "Core", "CoreUObject", "Engine",
			"InputCore", "MingleRuntime", "Slate", "SlateCore", "UnrealEd" });
	}
}
